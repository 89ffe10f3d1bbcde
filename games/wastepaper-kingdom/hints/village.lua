hint "hint_ticket" {
  title = "How do I get a permit?",
  where = { "village", "common" },
  solved = function()
    return the.hall_number.served
  end,
  "The Mayor issues them, in the town hall, south of the green. There's a ticket system.",
  "She's serving number 6, and your ticket is number 9. Have a good look at it.",
  "Nothing says which way up it goes.",
  "In the town hall, TAKE THE TICKET and TURN IT UPSIDE DOWN.",
}

hint "hint_ink" {
  title = "How do I get the permit stamped?",
  where = { "village", "common" },
  when = function()
    return the.hall_number.served
  end,
  solved = function()
    return the.permit.stamped
  end,
  "The shopkeeper does that, but her pad is dry. You can take it with you.",
  "Where has the Goose been, to get feet that colour?",
  "From the Common go south and then east, to the weir.",
  "DIP THE PAD IN THE INK, take it back to the shop, and GIVE THE PERMIT TO THE SHOPKEEPER.",
}

hint "hint_barley" {
  title = "What would tempt the Goose?",
  where = "common",
  solved = function()
    return not the.barley.hoisted
  end,
  "There's one bag of barley left, in the mill, north of the Common.",
  "The lever works the hoist, and the wheel works the lever. Go and see why it isn't turning.",
  "East of the mill, CUT THE TWINE with Clement. Then go back in and PULL THE LEVER.",
}

hint "hint_goose" {
  title = "How do I catch the Goose?",
  where = "common",
  solved = function()
    return the.goose.caught
  end,
  "It gets away from anything that takes a turn. Did you notice what it did when you "
    .. "asked for this hint?",
  "Some commands take no time: INVENTORY, SCORE, HELP, anything I don't understand. It "
    .. "moves on those, towards you.",
  "It'll go through your pockets if you let it, and stay there if it finds barley.",
  "On the Common, with the barley, type INVENTORY three times running, and then TAKE THE GOOSE.",
}

hint "hint_goose_fate" {
  title = "What do I do with the Goose?",
  where = { "village", "common" },
  when = function()
    return the.goose.caught
  end,
  solved = function()
    return conscience.chose "goose" ~= nil
  end,
  "That's up to you, really. You get the cap either way.",
  "Mrs Tibbid wants it for a pie. The cottage southwest of the green wants a tenant.",
  "GIVE THE GOOSE TO MRS TIBBID, or DROP it in the cottage.",
}

hint "hint_back" {
  title = "Where can I find another hat for the Mayor?",
  where = { "village", "common" },
  when = function()
    return the.permit.stamped
  end,
  solved = function()
    return the.village_back:visited()
  end,
  "She keeps her best one round the back. The inn has a back door.",
  "The innkeeper would have to be out of the room. Read the blackboard.",
  "At the inn, ORDER CIDER, and go EAST while she's in the cellar.",
}

hint "hint_mayor" {
  title = "How can the Mayor and the toll-keeper both be at the bridge?",
  where = { "village", "common" },
  when = function()
    return the.permit.stamped and the.village_back:visited()
  end,
  solved = function()
    return the.crossing.state == "done"
  end,
  "Read the by-laws in the town hall. It needn't be Mrs Tibbid under the hat.",
  "You need the tricorn from round the back, and somebody who can talk and isn't you.",
  "PUT THE TRICORN ON CLEMENT. Take the cap to the bridge, GIVE THE PERMIT TO MRS TIBBID, "
    .. "and answer her question.",
}
