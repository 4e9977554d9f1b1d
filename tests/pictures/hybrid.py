def take(organizer, save):
    organizer.click("Chess sample")
    organizer.type("1=")
    save("chess-results")
    organizer.go_to("groups")
    save("chess-brackets")
