-- A second player can be the dog, who has one mouth, no conversation, and a nose.
-- A room or thing gives it a `scent`, a room a `buried` thing, and a character a `to_dog`.

---@param act Act
---@return Markup
local function be_talked_at(_, act)
  local other = act.noun
  report("{Actor} {say|says} “Woof,” with some emphasis.")
  return other and other:get("to_dog", act.actor) or "It is taken in the spirit that it was meant."
end

---@param self Entity
---@param act Act
local function sniff(self, act)
  return (act.noun or self:place()):get("scent", self) or false
end

---@param self Entity
local function dig(self)
  local buried = find(self:place().buried)
  if not buried or buried.location or buried.moved then
    return "{Actor} dig{s} a hole. It is a good hole. There is nothing in it but the joy of holes."
  end
  buried:move(self:place())
  buried.moved = true
  report("{Actor} dig{s} furiously, and out comes {a found}.", { found = buried })
end

role "dog" {
  title = "The dog",
  about = "Four legs and a nose. You can BARK, SMELL what others cannot, and DIG.",
  limit = 1,
  capacity = 1,
  words = "dog",
  description = "Brown, mostly, with one ear inside out. I didn't have a figure for a dog, so it's "
    .. "the one from the other board game.",
  instead = {
    ["actor_talk actor_ask actor_tell actor_ask_for actor_say"] = be_talked_at,
    actor_smell = sniff,
    actor_dig = dig,
    ["actor_read actor_consult"] = "It's all squiggles. It smells of a worried man.",
    ["actor_unlock actor_lock actor_wear actor_cut actor_tie actor_write"] = "You would need "
      .. "thumbs. Bring somebody who has them.",
    pet = "{Noun} thump{s} {their noun} tail. Morale improves. That's an actual rule.",
  },
}

verb "bark" {
  "bark/woof/growl/howl",
  "bark/woof/growl at [noun]",
  help = "The dog can BARK, or BARK AT something. Some things take it to heart.",
  report = "{Actor} bark{s}. Somewhere a long way off, another dog agrees.",
}

verb "wag" {
  "wag",
  "wag tail",
  report = "{Actor} wag{s} from the shoulders back.",
}

extend "story" {
  before = {
    ["bark wag"] = function(_, act)
      return not act.actor.dog and "You do your best, but it needs a dog." or nil
    end,
  },
}
