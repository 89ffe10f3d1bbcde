-- The mill, where the last barley hangs from a hoist. Anybody can free the sluice and pull the
-- lever. A fighter can haul on the chain, and a dwarf can see what to hit.

---@param who Entity
---@param how Markup
local function lower_barley(who, how)
  if not the.barley.hoisted then
    return "The hoist has given all that it had."
  end
  the.barley.hoisted, the.barley.moved = false, true
  the.barley:move(who.dog and who:place() or who)
  award "got_barley"
  report(how .. " The bag of [barley] comes down, and {actor} {has} it.")
  return true
end

---@param how Markup
local function open_sluice(how)
  if the.mill_sluice.running then
    return "It's open, and the wheel is enjoying itself."
  end
  the.mill_sluice.running = true
  report(
    how
      .. " Water shoulders through, and the wheel groans and begins to turn. Inside the "
      .. "mill, something starts ticking over."
  )
  return true
end

room "common_mill" {
  region = "common",
  name = "The Mill",
  description = "Nothing has been ground here since the fields went under. The [millstones] are "
    .. "swept and the [bins] are empty. A [chain] runs up to a [hoist] in the rafters, from a "
    .. "[ratchet] with a [lever] beside it. The wheel is out to the [east](east), and the "
    .. "Common is [south](south).",
  south = "common_middle",
  outside = "common_middle",
  east = "common_race",
  up = "There was a ladder, but I needed it for the tower.",
  smell = "Old flour, and from overhead, breakfast.",
  scent = "Mice, who have left, and a forwarding address.",
  sound = function()
    return the.mill_sluice.running
        and "Clack, clack, clack. I can keep that up as long as you like."
      or "A mill, not."
  end,
  details = {
    ["millstones/stones stone millstone"] = "There was going to be a miller, with a secret. I've "
      .. "still got the secret, if you know anyone.",
    ["bins/bin"] = "Each has been pecked clean from the inside. It likes barley, then.",
    ["hoist/rafters pulley beam"] = {
      "It's driven off the wheel, and worked by the lever.",
      distant = true,
    },
    ["mill/fields"] = "Three floors of machinery for turning barley into smaller barley.",
    wheel = { "You can only see the axle from here.", leads = "east" },
    chain = {
      "Taut, and rusted into its ratchet. It would take a waterwheel to shift it, or a fighter.",
      instead = {
        ["pull take climb pry lift shake"] = function(_, act)
          return act.actor.class == "fighter"
              and lower_barley(
                act.actor,
                "{Actor} haul{s} on the chain until the whole mill turns over once, backwards."
              )
            or "You dangle from it for a bit. It needs more power than you've got on your sheet."
        end,
        cut = "“That's iron,” says Clement. “Might be family.”",
      },
    },
    ["ratchet/pawl gear gears cog"] = {
      function(_, who)
        return who.race == "dwarf"
            and "Whoever set that pawl should be ashamed. One tap would do it."
          or "Teeth, and a thing that goes in the teeth. A dwarf would know."
      end,
      instead = {
        ["attack repair touch knock second_use"] = function(_, act)
          return act.actor.race == "dwarf"
              and lower_barley(
                act.actor,
                "{Actor} give{s} the pawl one tap, more in sorrow than in anger."
              )
            or "You hit the wrong bit. It's nearly all wrong bit."
        end,
      },
    },
    ["lever/handle"] = {
      "It is marked HOIST, and under that, WHEN WHEEL IS GOING.",
      instead = {
        ["pull push use turn switch lift nudge"] = function(_, act)
          return the.mill_sluice.running
              and lower_barley(
                act.actor,
                "The lever goes over, and the chain pays out with a noise like a "
                  .. "long-awaited cough."
              )
            or "Clunk. Nothing is driving it. The wheel's stopped, out to the [east](east)."
        end,
      },
    },
  },

  thing "barley" {
    name = "bag of barley",
    words = "sack grain corn bait",
    saved = { hoisted = true },
    initial = "The last [bag of barley] in the kingdom hangs from the hoist, twenty feet up, "
      .. "where no goose can get it.",
    description = "About two pounds, with a peck-shaped dent. It is the sort of thing that a "
      .. "goose would go through your pockets for.",
    before = {
      ["take pull reach steal cut open eat touch second_throw nudge"] = function(self, act)
        if self.hoisted then
          return act.verb == "nudge" and "It swings a little. Lesser Nudge doesn't do down."
            or "It's twenty feet up. Even an elf is only about seven. There's a [lever]."
        end
      end,
    },
    after = {
      drop = function(_, act)
        return act.actor:sees "goose"
            and [[{Actor} put{s} the bag down. The Goose ignores it. There's no pleasure in
              barley that isn't in somebody's pocket.]]
          or nil
      end,
    },
    instead = {
      ["eat taste"] = "You try a grain. It's like eating a very small tooth.",
      ["empty open throw"] = "It would have the lot before it landed. Keep it in your pocket, "
        .. "and let it come and look.",
    },
  },
}

room "common_race" {
  region = "common",
  name = "The Mill Race",
  description = function()
    local works =
      "The [wheel] hangs dry, because the [sluice] has been tied shut with a great deal of [twine]."
    if the.mill_sluice.running then
      works = "The [sluice] is up, and the [wheel] goes round, flinging pulp."
    end
    return "A [plank] runs along the side of the mill, over a stone [channel]. "
      .. works
      .. " The way back in is [west](west)."
  end,
  west = "common_mill",
  inside = "common_mill",
  sound = "Water, leaning on wood.",
  scent = "Otter. Some time ago, and in a hurry.",
  details = {
    plank = "It has a notice: NOT A TRAP. That's a note to myself.",
    ["channel/race water stream"] = {
      "Clear, this far up. It doesn't turn blue until the weir.",
      source = "water",
      instead = { ["swim enter"] = "You would come out as wholemeal." },
    },
    ["wheel/waterwheel paddles mill"] = {
      "Twelve feet across, and undershot. I got a book out.",
      instead = {
        ["turn push pull climb"] = [[It's a waterwheel. It won't do it for anybody
        else.]],
      },
    },
    ["twine/string knot knots"] = {
      "Forty knots, each tied by somebody running past.",
      hidden = function()
        return the.mill_sluice.running
      end,
      instead = {
        ["cut attack second_use"] = function(_, act)
          return act.actor:has "clement"
              and open_sluice(
                "“*String*,” says Clement, like a man getting into a bath. The twine "
                  .. "falls away and the sluice bobs up."
              )
            or "You need a blade that does string. You had one."
        end,
        ["untie pull take pick_lock bite"] = function(_, act)
          if act.actor.class == "thief" or act.actor.dog then
            return open_sluice [[{Actor} find{s} the one loose end, and all forty knots go like
              a zip.]]
          end
          return "You undo one knot, and find that it was holding two more apart. It wants cutting."
        end,
      },
    },
  },

  scenery "mill_sluice" {
    name = "sluice",
    words = "gate board",
    saved = { "running" },
    description = "A board in a slot, with the whole river queuing behind it.",
    instead = {
      ["open lift pull push pry untie"] = function(self)
        return self.running and "It's as open as it goes."
          or "It strains upward, but the [twine] holds."
      end,
      ["close tie"] = "Let it run. It's the only thing round here that enjoys it.",
    },
  },
}

deed "got_barley" { points = 4, title = "bringing in the harvest" }

clement_remarks {
  common_mill = "“So this is where it all went,” says Clement. “I only ever saw the beginning.”",
}
