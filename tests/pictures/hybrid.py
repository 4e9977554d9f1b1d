def take(organizer, save):
    organizer.click("Chess sample")
    organizer.type("1=")
    save("hybrid-results")
    organizer.go_to("groups")
    save("hybrid-brackets")
