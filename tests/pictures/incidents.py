def take(organizer, save):
    organizer.click("Riichi mahjong sample")
    organizer.go_to("incidents")
    save("incidents")
    organizer.click("A player is not playing")
    organizer.dialog.seed = "pictures"
    organizer.type("3, 17, 40, 99")
    organizer.choose("How long", "The rest")
    save("repair")
