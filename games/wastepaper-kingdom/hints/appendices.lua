hint "hint_ibid" {
  title = "How do I get through the turnstile?",
  where = "appendices",
  when = function()
    return the.appendix_a:visited()
  end,
  solved = function()
    return the.appendix_turnstile.released
  end,
  "Ask Ibid a few things, and notice which question each answer belongs to.",
  "She'll never say yes to letting you in. But she gives each answer one question late.",
  "Find a question to which the answer is yes, and ask to go through straight after it.",
  "TALK TO IBID. Ask whether you should keep your voice down, and then whether you may go through.",
}

hint "hint_asterisk" {
  title = "How do I reach the asterisk?",
  where = "appendices",
  when = function()
    return the.appendix_g:visited()
  end,
  solved = function()
    return not the.asterisk.aloft or the.final_wall.qualified
  end,
  "I did labels. People never read the labels.",
  "The top hat belongs to the god of manners. What does a hat do when somebody is polite to it?",
  "BOW, in Appendix G.",
}

hint "hint_wall" {
  title = "Where is Appendix Z?",
  where = "appendices",
  when = function()
    return the.appendix_turnstile.released
  end,
  solved = function()
    return the.final_wall.qualified
  end,
  "There isn't one. It says so, north of the Index. {pause}Did you see the sign over the desk?",
  "The Footnote has to tell the truth about anything with an asterisk on it.",
  "Fetch the asterisk from Appendix G, east of the Index, and PUT THE ASTERISK ON THE WALL in Y.",
}

hint "hint_last_door" {
  title = "How do I open the last door?",
  where = "appendices",
  when = function()
    return the.appendix_z:visited()
  end,
  solved = function()
    return the.last_door.satisfied
  end,
  "Read the card. It wants two pieces of paper.",
  "One is the petition, from the Moot in Oddments. The other is at a campfire, east of the quay.",
  "Bring the petition and the Thursday group's note, and OPEN THE DOOR.",
}
