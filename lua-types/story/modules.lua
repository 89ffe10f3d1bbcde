---@meta
-- The standard story modules. docs/story-modules.md explains them.

---@alias Text Markup|Markup[]|fun(self: Entity, player: Entity): Markup?
---@alias Condition fun(self: Entity, player: Entity): any
---@alias Effect fun(self: Entity, player: Entity): Markup?
---@alias Origin "race"|"class"
---@alias Phrase Markup|Markup[]|fun(act: Act?): Markup

---What the player says, and then the reply.
---@class Choice
---@field [integer] Text
---@field to? string|fun(self: Entity, player: Entity): string? A node, or "end".
---@field when? Condition
---@field effect? Effect
---@field once? boolean|"ever"
---@field id? string For `heard`.

---Its text, and then its choices.
---@class DialogueNode
---@field [integer] Text|Choice
---@field again? Text For later visits.
---@field to? string|fun(self: Entity, player: Entity): string? When it has no choices to offer.
---@field effect? Effect
---@field modal? boolean The player must answer.
---@field reachable? boolean Code begins a conversation here.

---The items of the list are given in order, and the last is repeated.
---@class Answer: Choice
---@field secret? boolean TOPICS leaves it out.
---@field refuse? boolean Of a gift: it is not handed over.

---@alias Answers table<string, Text|Answer> By phrases with `/` between, or `@id`.

---@class Goal
---@field when? Condition
---@field go? Ref|fun(self: Entity): Ref? A room, or a thing to go to.
---@field run? Text Once it is there.
---@field once? boolean

---@class Schedule
---@field period? integer Ticks after which it begins again.
---@field [integer] {at: integer, go: Ref, text: Text?}

---Its id, and then its text.
---@class Objective
---@field [integer] string
---@field goal? integer
---@field count? fun(quest: Entity, player: Entity): integer
---@field when? Condition
---@field needs? string
---@field optional? boolean

---@class Definition
---@field description? Text
---@field details? table<string, Text|Definition> Scenery, by "name/other words".
---@field first? Text After a room's description, on a first visit.
---@field initial? Text Its paragraph in the room, until it is moved.
---@field presence? Text Its paragraph in the room.
---@field dialogue? table<string, DialogueNode>
---@field topics? Answers For ASK ABOUT.
---@field told? Answers For TELL ABOUT and SAY.
---@field shown? Answers For SHOW, by id or component.
---@field gifts? Answers For GIVE, by id or component.
---@field entries? Answers For LOOK UP.
---@field reactions? Rules For what it sees others do.
---@field goals? Goal[]
---@field schedule? Schedule
---@field objectives? Objective[]

---@class Entity
---@field visited fun(self: Entity, player?: Entity): boolean
---@field travel fun(self: Entity, room: Ref) Moves it as if it had walked in.
---@field stat fun(self: Entity, name: string): integer
---@field test fun(self: Entity, stat: string, difficulty: integer): boolean
---@field hurt fun(self: Entity, amount: integer, by?: Entity)
---@field heal fun(self: Entity, amount: integer)
---@field strike fun(self: Entity, target: Entity, weapon?: Entity)
---@field choose fun(self: Entity, origin: Origin, prompt?: Markup)
---@field adopt fun(self: Entity, origin: Origin, id: string)
---@field converse fun(self: Entity, player: Entity, node?: string)
---@field heard fun(self: Entity, player: Entity, id: string): boolean
---@field has_met fun(self: Entity, other: Ref): boolean
---@field begin fun(self: Entity)
---@field advance fun(self: Entity, objective: string, amount?: integer)
---@field reached fun(self: Entity, objective: string): boolean
---@field complete fun(self: Entity)
---@field fail fun(self: Entity)

---@class OriginDefinition
---@field title? string
---@field about? Markup
---@field chosen? Text
---@field stats? table<string, integer>
---@field hp? integer
---@field items? string[] Things' ids, or components to spawn.
---@field traits? table Saved attributes to set.

---@type Declare
scenery = nil
---@type Declare
door = nil
---@type Declare
container = nil
---@type Declare
supporter = nil
---@type Declare
enterable = nil
---@type Declare
seat = nil
---@type Declare
vehicle = nil
---@type Declare
device = nil
---@type Declare
lamp = nil
---@type Declare
clothing = nil
---@type Declare
food = nil
---@type Declare
beverage = nil
---@type Declare
vessel = nil
---@type Declare
weapon = nil
---@type Declare
creature = nil
---@type Declare
person = nil
---@type Declare
speaker = nil
---@type Declare
quest = nil
---@type Declare
deed = nil
---@type Declare
labyrinth = nil
---@type Declare
banter = nil
---@type Declare
happening = nil
---@type Declare
hint = nil

---@param id string
---@return fun(definition: OriginDefinition)
function race(id) end

---@param id string
---@return fun(definition: OriginDefinition)
function class(id) end

---@param name string
---@return fun(definition: {text: Markup, words: string?})
function help_page(name) end

---Gives a deed's points, once. True if this was the time.
---@param id Ref
---@return boolean
function award(id) end

---@param id Ref
---@return boolean
function earned(id) end

---Says, and goes on showing, that the story can no longer be won.
---@param text? Markup
function unwinnable(text) end

---A copy in random order.
---@generic T
---@param items T[]
---@return T[]
function shuffled(items) end

---Spreads things over rooms, at random and evenly.
---@param things Ref[]
---@param rooms Ref[]
function scatter(things, rooms) end

---Replaces each `<name>` with one of `parts[name]`, which may have more of them.
---@param pattern string
---@param parts table<string, string[]>
---@return string
function compose(pattern, parts) end

---Replaces standard replies with the story's own.
---@param replacements Phrases
function voice(replacements) end

---Declares a module's replies, for a story to replace.
---@param defaults table<string, Phrase>
function phrases(defaults) end

---@param name string
---@param parts? table<string, Markup> Markup to put in place of each `{name}`.
---@return Markup
function phrase(name, parts) end
