---@meta
-- The core of the story notation. docs/stories.md explains it.

---@alias Markup string Text with `{noun}`, `[links]` and effects.
---@alias Ref Entity|string An entity or its id.
---@alias Values table<string, any> What `{names}` in a message stand for.
---@alias Mode "turns"|"free"|"guided"
---@alias Outcome "won"|"lost"
---@alias Rule Markup|Markup[]|fun(self: Entity, act: Act): Markup|boolean|nil
---@alias Rules table<string, Rule> By verb: `take`, `["push pull"]`, `any`, `second_give`, `actor_go`.
---@alias Problem fun(where: Entity|Place|nil, message: string, warning?: boolean)

---@class Place
---@field file string
---@field line integer

---What an entity or a component is declared with. Other keys are attributes; the items of the list are contents.
---@class Definition
---@field is? string Components, with spaces between.
---@field saved? table Attributes that may change, with first values. An item of the list names one that starts as nil.
---@field kept? table The same, for attributes that UNDO, LOAD and RESTART leave alone.
---@field before? Rules
---@field instead? Rules
---@field after? Rules
---@field prepare? fun(self: Entity) Once the files have loaded. It may set any attribute and declare entities.
---@field start? fun(self: Entity) When the story begins, or the entity is spawned.
---@field tick? fun(self: Entity): Markup? On each tick, near a player or while `active`.
---@field check? fun(self: Entity, problem: Problem) For `toybox check`.
---@field [string|integer] any

---@class Entity
---@field id string
---@field kind string The component that it was declared or spawned with.
---@field location Entity? Set it to an entity, an id or nil to move the entity.
---@field name string
---@field [string] any
local Entity = {} -- luacheck: ignore 241

---An attribute, or what it returns if it is a function, which is given the entity and the other arguments.
---@param attribute string
---@return any
function Entity:get(attribute, ...) end

---Calls the function of this name in each of its components, and then its own.
---@param hook string
function Entity:call_all(hook, ...) end

---What each of its components, and then the entity itself, declares for an attribute.
---@param attribute string
---@return any[]
function Entity:gather(attribute) end

---@param destination Ref? Nil is nowhere.
function Entity:move(destination) end

---Ends a spawned entity for good, and moves any other to nowhere. Its contents go the same way.
function Entity:destroy() end

---Gives a spawned entity or a player another kind.
---@param kind string
function Entity:become(kind) end

---@param attribute? string Only those for which this is true.
---@return Entity[] # In the order that they came.
function Entity:contents(attribute) end

---True when it is in, on or carried by `outer` at any depth, or is `found_in` it.
---@param outer Ref
---@return boolean
function Entity:within(outer) end

---True when `thing` is within it.
---@param thing Ref
---@return boolean
function Entity:has(thing) end

---The room that it is in, or is.
---@return Entity?
function Entity:place() end

---What it can refer to: itself, what it carries and what it sees.
---@return Entity[]
function Entity:scope() end

---@param thing Ref
---@return boolean
function Entity:sees(thing) end

---@param thing Ref
---@return boolean reaches
---@return Entity? barrier The shut thing in the way.
function Entity:reaches(thing) end

---True when it has light to see by.
---@return boolean
function Entity:in_light() end

---True when this player has ever seen the room or thing.
---@param thing Ref
---@return boolean
function Entity:knows(thing) end

---Makes a room or thing known to this player.
---@param thing Ref
function Entity:learn(thing) end

---@class Exit
---@field direction string
---@field to Entity? Nil when it cannot be taken.
---@field door Entity?
---@field refusal Markup?

---A room's exit as it is now for `actor`, or nil.
---@param direction string
---@param actor? Entity
---@return Exit?
function Entity:exit(direction, actor) end

---@param actor? Entity
---@return Exit[]
function Entity:exits(actor) end

---The shortest way from its room to another. A player's goes only through rooms that they know.
---@param room Ref
---@param allows? fun(self: Entity, exit: Exit): boolean Which exits it may use.
---@return Exit[]?
function Entity:route(room, allows) end

---Tells this player. For anything else it does nothing.
---@param text Markup
---@param values? Values
function Entity:tell(text, values) end

---Tells the players in its room, each from their own side. `{self}` is the entity.
---@param text Markup
---@param values? Values
---@param except? Entity
function Entity:emit(text, values, except) end

---Makes a pronoun of this player's mean `thing`.
---@param thing Entity
function Entity:mention(thing) end

---@return table<string, Entity[]> # By "it", "him", "her" and "them".
function Entity:pronouns() end

---Adds a command to the input queue, to run after the present one and before the rest of the line.
---@param command string|Attempt
function Entity:queue(command) end

---Drops its queued commands, as when a walk meets an obstacle.
function Entity:clear_queue() end

---Calls its function of that name, with `data`, after so many ticks.
---@param ticks integer
---@param handler string
---@param data? any
function Entity:later(ticks, handler, data) end

---@param handler string
function Entity:cancel(handler) end

---@class Question
---@field prompt? Markup
---@field choices? Markup[] Shown numbered, as links.
---@field data? any Plain data and entities.
---@field modal? boolean Until it is answered, only `meta` verbs work.

---Puts an interrupt on top of this player's stack.
---@param handler string As declared with `interrupt`.
---@param question? Question
function Entity:ask(handler, question) end

---The topmost of this player's interrupts, or of those with this handler.
---@param handler? string
---@return Question?
function Entity:asked(handler) end

---Removes this player's interrupts with this handler.
---@param handler string
function Entity:dismiss(handler) end

---@class Attempt
---@field verb string
---@field actor? Entity By default, whoever is acting.
---@field noun? Entity
---@field second? Entity
---@field direction? string
---@field topic? string
---@field number? integer
---@field silent? boolean Its actor is not told the report.
---@field [string] any

---@class Act: Attempt
---@field actor Entity
---@field noun Entity Nil when the command has none, as are the next two.
---@field second Entity
---@field direction string
---@field room Entity? Where it began.
---@field ordered_by Entity?
---@field implicit boolean?
---@field in_list boolean? The noun is one of several, and what the player is told is labelled with it.
---@field understood boolean
---@field done boolean? True once the verb has been carried out.
---@field ticks boolean? A rule may set this, to have the last word on whether time passes.

---The items of the list are grammar lines.
---@class Verb
---@field [integer] string
---@field name? string Filled in.
---@field touch? string The slots that must be within reach: "noun", "second" or both.
---@field hold? string The slots that must be carried, and are taken first if need be.
---@field light? boolean It needs light.
---@field ticks? boolean
---@field timing? fun(act: Act, ticks: boolean): boolean?
---@field meta? boolean Out of the world: it takes no time, meets only the story's own rules, and works after the end.
---@field check? fun(act: Act): Markup|boolean|nil Text, or true, refuses.
---@field run? Markup|fun(act: Act): Markup? Text is said to the actor.
---@field report? Markup|fun(act: Act): Markup? Text is told to all who are there.
---@field doing? Markup For "(first taking the lamp)": "taking {noun}".
---@field prefer? fun(act: Attempt, thing: Entity, slot: "noun"|"second"): integer|boolean|nil
---@field infer? fun(act: Attempt, slot: "noun"|"second"): Entity?
---@field [string] any

---@class Reply
---@field line string
---@field choice integer? The choice that the line names, by number or by its words.
---@field data any

---@class Interrupt
---@field answer fun(player: Entity, reply: Reply): Markup|boolean|nil False leaves it open and passes the line on.
---@field ticks? boolean An answer takes time.
---@field free? boolean An answer is no undo step.

---@alias Declare fun(id: string): fun(definition: Definition): Entity

---The story itself: an entity, which is declared by calling it.
---@class Story: Entity
---@field clock integer Ticks so far.
---@field turns integer Commands that took time.
---@field score integer
---@field time_rate number Ticks for each turn.
---@field outcome Outcome?
---@overload fun(definition: Definition)
story = {}

---The player whose command is running, or whose view is being drawn.
---@type Entity
player = nil

---Entities by id. An unknown id is an error.
---@type table<string, Entity>
the = {}

---Every verb, by name.
---@type table<string, Verb>
verbs = {}

---@type {name: string, words: string, opposite: string?}[]
directions = {}

---@param id Ref?
---@return Entity?
function find(id) end

---Every entity for which an attribute is true. It takes time to match the world's size.
---@param attribute? string
---@return Entity[]
function every(attribute) end

---The characters that somebody is playing.
---@return Entity[]
function players() end

---@param name string
---@return fun(definition: Definition): Declare
function component(name) end

---A component that players can be. The first is the first player's.
---@param name string
---@return fun(definition: Definition)
function role(name) end

---Adds to an entity or, failing that, a component. Rules and hooks add up; other attributes are replaced.
---@param name string
---@return fun(definition: Definition)
function extend(name) end

---Adds to a component, even if an entity has the same name.
---@param name string
---@return fun(definition: Definition)
function extend_component(name) end

---@type Declare
entity = nil
---@type Declare
thing = nil
---@type Declare
room = nil
---@type Declare
region = nil

---Declares a verb, or adds grammar lines to one and replaces its other keys.
---@param name string
---@return fun(definition: Verb)
function verb(name) end

---@param name string
---@return fun(definition: {words: string?, opposite: string?})
function direction(name) end

---@param name string
---@return fun(definition: Interrupt)
function interrupt(name) end

---Listens for an event of the core's, a module's or the story's.
---@param event string
---@param listener function
function on(event, listener) end

---Calls the listeners in order, until one returns something other than nil, and returns that.
---@param event string
---@return any
function raise(event, ...) end

---Makes an entity during play.
---@param kind string A component.
---@param attributes? table Saved ones, and `location`.
---@return Entity
function spawn(kind, attributes) end

---Runs an action now, with all its rules. True if it was carried out.
---@param attempt string|Attempt
---@param noun? Entity
---@param second? Entity
---@return boolean
function try(attempt, noun, second) end

---The same as a step towards the present action: it says "(first taking the lamp)" in place of its report.
---@param attempt string|Attempt
---@param noun? Entity
---@param second? Entity
---@return boolean
function implicitly(attempt, noun, second) end

---The action that is running.
---@return Act?
function current_act() end

---Tells the player who is acting or gave the order; in a `tick`, the players who are with the entity.
---@param text Markup
---@param values? Values
function say(text, values) end

---Tells the players in the actor's room, each from their own side.
---@param text Markup
---@param values? Values
function report(text, values) end

---Tells every player.
---@param text Markup
---@param values? Values
function announce(text, values) end

---"a lamp, three coins and Bob".
---@param things Entity[]
---@param article? "a"|"the"
---@param conjunction? string
---@return Markup
function list(things, article, conjunction) end

---@param text string
---@return Markup
function escape(text) end

---What `viewer` would read, without links or effects.
---@param text Markup
---@param values? Values
---@param viewer? Entity
---@return string
function plain(text, values, viewer) end

---Ends the story for everybody.
---@param outcome Outcome
---@param text? Markup
function finish(outcome, text) end

---Rolls a dice expression such as "2d6+1".
---@param expression string
---@return integer
function roll(expression) end

---@generic T
---@param items T[]
---@return T
function pick(items) end

---True so many times in a hundred.
---@param percent number
---@return boolean
function chance(percent) end

---The place in the story's files that is running, for a later `problem`.
---@return Place?
function source_place() end
