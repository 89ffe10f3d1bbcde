-- Gives seats their characters, and brings those into the story and out of it.
local declaring = require "toybox.story.core.declaring"
local interrupts = require "toybox.story.core.interrupts"
local native = require "toybox.story.core.native"
local telling = require "toybox.story.core.telling"
local turns = require "toybox.story.core.turns"
local visit = require "toybox.story.core.visit"

local company = {}

company.SEATS_MAX = 32

local CHARACTER_IDS = { "player" }
for number = 2, company.SEATS_MAX do
  CHARACTER_IDS[number] = "player" .. number
end

story { max_players = 8, saved = { "opening" } }
extend_component "player" { saved = { has_started = false }, kept = { "last_seat" } }

---@return Entity?
function company.first_room()
  if story.start_in then
    return find(story:get("start_in"))
  end
  for _, declared in ipairs(declaring.entities) do
    if declared.room then
      return declared
    end
  end
end

---Begins the story. Nobody may be there yet, so what is said is kept for the first to come.
function company.set_up()
  visit.opening = {}
  visit.set_player(the.player)
  the.player.has_started = true
  native.move(the.player, company.first_room())
  for _, declared in ipairs(declaring.entities) do
    if declared.start then
      visit.within({ names = { self = declared } }, declared.call_all, declared, "start")
    end
  end
  raise("start")
  story.opening = visit.opening[1] and visit.opening
  visit.opening = nil
end

local function tell_opening(character)
  local intro = story:get("intro", character)
  if story.title then
    telling.tell(character, "# " .. escape(story.title))
  end
  telling.tell(character, intro or "")
  for _, said in ipairs(story.opening or {}) do
    visit.within({ names = said.names }, telling.tell, character, said.text, said.values)
  end
  story.opening = nil
end

local function enter(character)
  local friend = players()[1]
  if not character.location then
    native.move(character, friend and native.place(friend) or company.first_room())
  end
  character.arrived = true
  if not character.has_started then
    character.has_started = true
    character:call_all("start")
  end
  tell_opening(character)
  character:emit(phrase("player_joins"), nil, character)
  if raise("join", character) ~= false then
    turns.look_round(character)
  end
end

local function open_roles()
  local taken, open = {}, {}
  for _, character in ipairs(players()) do
    taken[character.kind] = (taken[character.kind] or 0) + 1
  end
  for _, name in ipairs(declaring.roles) do
    if (taken[name] or 0) < (declaring.kind(name).limit or math.huge) then
      open[#open + 1] = name
    end
  end
  return open
end

local function offer_roles(character)
  local open = open_roles()
  if #open < 2 then
    character:become(open[1] or declaring.roles[#declaring.roles] or "player")
    enter(character)
    return
  end
  local choices = {}
  for i, name in ipairs(open) do
    local kind = declaring.kind(name) or {}
    choices[i] = (kind.title or name) .. (kind.about and ": " .. kind.about or "")
  end
  character:ask(
    "role",
    { prompt = phrase("role_prompt"), choices = choices, data = open, modal = true }
  )
end

interrupt "role" {
  answer = function(character, reply)
    if not reply.choice then
      return false
    end
    for _, name in ipairs(open_roles()) do
      if name == reply.data[reply.choice] then
        character:become(name)
        return enter(character)
      end
    end
    say(phrase("role_taken"))
    offer_roles(character)
  end,
}

---How well a character that nobody plays would suit a seat.
local function fitness(id, seat)
  local character = find(id)
  if not character then
    return 1
  end
  local was_theirs = character.last_seat == seat.number
  return character.arrived and (was_theirs and 5 or 4)
    or was_theirs and 3
    or character.location and 2
    or character.has_started and 0
    or 1
end

---@param seat Seat
local function cast(seat)
  local played, best, best_fitness = {}, "", -1
  for _, other in ipairs(visit.taken_seats()) do
    played[other.plays or ""] = other ~= seat
  end
  for _, id in ipairs(CHARACTER_IDS) do
    if not played[id] and fitness(id, seat) > best_fitness then
      best, best_fitness = id, fitness(id, seat)
    end
  end
  seat.plays = best
  native.cast(seat.number, best)
end

---@param number integer
---@return Seat?
function company.seat(number)
  for _, seat in ipairs(visit.taken_seats()) do
    if seat.number == number then
      return seat
    end
  end
end

---The seat's character, which is made and brought in if it has yet to be.
---@param seat Seat
---@return Entity
function company.admit(seat)
  local is_new = not seat.plays
  if is_new then
    cast(seat)
  end
  local character = find(seat.plays) or native.make(seat.plays, declaring.roles[1] or "player")
  character.last_seat = seat.number
  visit.set_player(character)
  if character.arrived and is_new then
    turns.release(character)
    tell_opening(character)
    turns.look_round(character)
  elseif not character.arrived and character.has_started then
    enter(character)
  elseif not character.arrived and not character:asked("role") then
    offer_roles(character)
  end
  if is_new then
    interrupts.remind(character)
  end
  return character
end

---After a load, gives the save's characters to the seats that have none in it.
function company.recast()
  for _, seat in ipairs(visit.taken_seats()) do
    local character = find(seat.plays)
    if not character or not character.arrived then
      cast(seat)
    end
  end
end

local function retire(character, name)
  local room = native.place(character)
  raise("leave", character)
  character:emit(phrase("player_leaves"), { name = name or "somebody" }, character)
  for _, carried in ipairs(character:contents()) do
    if not carried:get("fixed") and not carried:get("scenery") then
      carried:move(room)
    end
  end
  turns.release(character)
  character.arrived, character.has_acted, character.interrupts = false, false, {}
  character:move(nil)
end

---Takes out the characters that nobody plays, unless nobody else is left to carry on.
---@param name string? Of whoever has just left.
function company.retire_unplayed(name)
  for _, id in ipairs(players()[1] and CHARACTER_IDS or {}) do
    local character = find(id)
    if character and character.arrived and not visit.seat_of(character) then
      retire(character, name)
    end
  end
end

return company
