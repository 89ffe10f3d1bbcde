-- The tarn is correction fluid, and still wet. Anybody can blow it dry, to get the wizard's map.
-- An elf can reach the map, and a wizard nudge it.

---@param how string
---@param who Entity
---@return string
local function fetch_map(how, who)
  the.wizard_map.adrift = false
  the.wizard_map.moved = true
  the.wizard_map:move(who)
  award "crossed_tarn"
  return how .. " It looks worth [reading](read map)."
end

---@param _ Entity
---@param act Act
local function dry_tarn(_, act)
  if not the.wizard_map.adrift then
    return "It's as dry as it needs to be."
  end
  return fetch_map(
    "{Actor} kneel{s} and blow{s}. I find that I'm doing it too. The shine goes off the tarn from "
      .. "one side to the other, and you walk out over the crust and peel up the map.",
    act.actor
  )
end

room "crossings_tarn" {
  region = "crossings",
  name = "Correction Tarn",
  description = "A [tarn] lies in a fold of the hill, perfectly white and still wet. The [reeds] "
    .. "round it have little brushes on the ends. Some [words] show faintly through the surface. "
    .. "The camp is [south](south).",
  south = "crossings_camp",
  smell = "Pear drops and offices. Don't have too much.",
  scent = "Your nose has gone to lie down.",
  instead = { blow_air = dry_tarn, wait = "It won't dry by itself. It has had eleven years." },
  details = {
    ["tarn/lake pool surface fluid correction water white crust"] = {
      "Correction fluid. I put it on too thick, and it never dried. You know what you have to do "
        .. "with it, everybody does, you purse your lips without thinking.",
      instead = {
        ["blow wave"] = dry_tarn,
        ["enter swim touch climb"] = "Tacky. You'd sink, and be a mistake. It needs drying first.",
        ["drink taste"] = "It would take out everything you've eaten since Tuesday.",
      },
    },
    ["reeds/reed brushes brush ends"] = "They have all gone stiff and splayed. They always do.",
    ["words/writing message"] = "*Hi all! When's good for everyone?* It is from Priya, and there "
      .. "are three replies. {pause}I was going to answer as soon as I'd got the ending right.",
    ["hill/fold camp"] = "It keeps the wind off them. I did think of that.",
  },

  thing "wizard_map" {
    name = "pencilled map",
    words = "chart",
    saved = { adrift = true },
    initial = "A [pencilled map] has blown out to the middle, and stuck.",
    description = function(self)
      if self.adrift then
        return "It's too far out to read. One corner is torn off."
      end
      the.camp_wizard.understood = true
      return "Other Alan's map of the kingdom, kept up every week. All round the edges, wherever "
        .. "they hadn't been, are arrows: *come back for this. Ask N what's here. Bees?? MUST see "
        .. "bees.* At the bottom he has worked out that it would take ninety years.\n\n{pause}I "
        .. "thought he was doing his expenses."
    end,
    before = {
      ["take reach pull"] = function(self, act)
        if not self.adrift then
          return
        end
        return act.actor.race == "elf"
            and fetch_map("You lean out, and go on leaning, and have it.", act.actor)
          or "It's four yards out, and the tarn is too wet to walk on."
      end,
      nudge = function(self, act)
        return self.adrift and fetch_map("Eleven nudges bring it ashore.", act.actor) or nil
      end,
    },
  },
}

verb "blow_air" { "blow/puff/breathe", report = "{Actor} puff{s}. It has been a long evening." }
verb "blow" { "dry/fan [noun]", "breathe on [noun]", "blow across/over [noun]" }

deed "crossed_tarn" { points = 4, title = "rescuing Other Alan's map" }

clement_remarks {
  crossings_tarn = "“Liming's all very well,” says Clement, “but you can overdo it.”",
}
