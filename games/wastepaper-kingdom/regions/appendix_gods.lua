-- An asterisk sits on the hat of the god of manners, who returns any bow. An elf can reach it, and
-- a wizard nudge it.

---@param how string
---@return string
local function bring_down(how)
  the.asterisk.aloft = false
  the.asterisk.moved = true
  award "got_asterisk"
  return how
end

---@param _ Entity
---@param act Act
local function be_bowed_to(_, act)
  if not the.asterisk.aloft then
    return "The top hat tips itself again. It could keep this up all night, and would."
  end
  the.asterisk:move(act.actor.dog and act.actor:place() or act.actor)
  return bring_down(
    "{Actor} bow{s}. High above, the top hat rises from its shelf and sweeps down in reply, so low "
      .. "that the [asterisk] slides off the crown, and you can hardly help catching it."
  )
end

room "appendix_g" {
  region = "appendices",
  name = "Appendix G: Gods",
  description = "Nineteen [hats] float in nineteen [niches], at the height where the heads will "
    .. "go. Each has a [label]. The highest, far out of reach, is a grey [top hat]. The Index is "
    .. "[west](west).",
  first = "I find that once you've got the hat, the theology follows. It hasn't yet.",
  west = "appendix_index",
  sound = "Nineteen different kinds of not answering.",
  scent = "Felt. No heads at all. You don't care for it.",
  details = {
    ["hats/niches niche gods heads height"] = {
      "A sou'wester for the sea, a tea cosy for the hearth, and for war a bobble hat, because I'd "
        .. "been doing it for a while by then.",
      instead = { ["take wear"] = "It lifts out of your reach, with a faint roll of thunder." },
    },
    ["label/labels"] = "Most of them say GOD OF, and leave room. The one for the top hat is "
      .. "finished: OBLIGO, GOD OF MANNERS. NO BOW GOES UNRETURNED.",
    ["top hat/grey obligo god manners crown"] = {
      "Dove grey, and inclined very slightly forward, like somebody waiting to be introduced.",
      salience = 1,
      distant = "It is twelve feet up, and you haven't been introduced.",
      instead = {
        ["talk thank wave"] = "The brim twitches. It was hoping for something more formal.",
      },
    },
    index = { "It's through the arch.", leads = "west" },
  },
  instead = {
    bow = be_bowed_to,
    wave = "The top hat stirs. A wave is all very well, between equals.",
    pray = "Eighteen hats ignore you. The top hat waits to see whether you will bend any further.",
    ["climb jump"] = "You can't go clambering up the gods. There's a politer way.",
  },

  thing "asterisk" {
    words = "star",
    saved = { aloft = true },
    initial = "On the crown of the top hat, something twinkles: an [asterisk].",
    description = "Six points, a little sticky, like a burr. PUT it ON a thing, and the thing is "
      .. "no longer the whole story.",
    feel = "It clings to your finger, with reservations.",
    before = {
      ["take reach touch pull"] = function(self, act)
        if not self.aloft then
          return
        elseif act.actor.race ~= "elf" then
          return "It is twelve feet up. The hat would have to come to you."
        end
        say(bring_down("You reach up, with a murmured *may I*. The hat is charmed."))
      end,
      nudge = function(self, act)
        if self.aloft then
          self:move(act.actor)
          return bring_down("*Tsk*, goes the wand. The asterisk spins down into your hand.")
        end
      end,
    },
  },
}

verb "bow" {
  "bow/curtsey/curtsy/kneel",
  "bow/curtsey/curtsy/kneel to/at/before [noun]",
  report = "{Actor} bow{s}. I've bowed back, but you can't see.",
}

deed "got_asterisk" { points = 4, title = "exchanging courtesies with a hat" }

clement_remarks {
  appendix_g = "“That's ours,” says Clement, of a flat cap. “Never did a thing about "
    .. "the wireworm.”",
}
