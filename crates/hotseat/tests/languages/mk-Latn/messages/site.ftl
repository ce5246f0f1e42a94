play = Igraj
