hint "hint_denise" {
  title = "How do I get past the skeleton?",
  where = "tower",
  solved = function()
    return the.portcullis.raised
  end,
  "She doesn't want to be guarding it. Ask her why she doesn't strike.",
  "She needs a seconder: a minion, or an edged tool, with a grievance.",
  "Who do you know that was beaten into his present job?",
  "SHOW CLEMENT TO DENISE.",
}

hint "hint_oubliette" {
  title = "How do I get the key out of the oubliette?",
  where = "tower",
  when = function()
    return the.tower_oubliette:visited() or the.tower_pacing:visited()
  end,
  solved = function()
    return the.pacing_key.moved
  end,
  "It's down the hole in the hall. You need something to remind you what you came for.",
  "Read the sampler in the staff room, and see what's on the airer.",
  "TIE A KNOT IN THE HANDKERCHIEF, carry it down, and TAKE THE KEY.",
}

hint "hint_blades" {
  title = "How do I get through the blades?",
  where = "tower",
  when = function()
    return the.tower_blades:visited()
  end,
  solved = function()
    return the.tower_landing:visited()
  end,
  "They keep time with something.",
  "The Pacing changes the speed of everything but you. It needs its key.",
  "GIVE THE KEY TO TOCK, SET THE DIAL TO SLOW, and go north and up.",
}

hint "hint_trough" {
  title = "What do I do where the stairs stop?",
  where = "tower",
  when = function()
    return the.tower_landing:visited()
  end,
  solved = function()
    return the.tower_trough.sown
  end,
  "There's a pole, and a trough of soil. You could grow some stairs.",
  "Gerald has a runner bean, which he'll give to whoever finds his home. That's back in the marsh.",
  "The soil is too hard, and you've been carrying a ploughshare about all evening.",
  "PLOUGH THE TROUGH, and PLANT THE BEAN.",
}

hint "hint_summer" {
  title = "How do I make the bean grow?",
  where = "tower",
  when = function()
    return the.tower_trough.sown
  end,
  solved = function()
    return the.tower_scaffold:visited()
  end,
  "It needs a whole summer. Who do you know that could get you one?",
  "The Pacing goes the other way too. Then think about the blades.",
  "SET THE DIAL TO FAST, and WAIT until September. SET IT TO SLOW again, go back, and climb.",
}

hint "hint_sky" {
  title = "Where can I go from the top of the tower?",
  where = "tower_top",
  solved = function()
    return the.tower_sky.torn
  end,
  "Talk to him first, and see it through. After that, nowhere. There's nowhere.",
  "I'd certainly not EXAMINE THE SKY.",
  "Oh, all right. CLIMB THE SHOEBOXES, TEAR THE SKY, and go UP. I hope you're pleased.",
}
