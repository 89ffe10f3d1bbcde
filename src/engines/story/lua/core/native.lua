-- The engine's C functions, which only the prelude may have.

---@class Seat
---@field number integer
---@field name string
---@field plays string? The id of its character, which may not exist.
---@field away boolean?

---@class Parsed
---@field kind "command"|"question"|"error"|nil
---@field attempt Attempt
---@field nouns Entity[]
---@field is_list boolean?
---@field message Markup?
---@field why string?
---@field rest string?
---@field memory string? What the parser would remember, for keep_memory.

---Those without a note are the functions of the same name in the notation.
---@class Native
---@field loading fun(): boolean
---@field declare fun(id: string, values: table): Entity
---@field declare_kind fun(name: string, values: table)
---@field found_in fun(thing: Entity, place: Ref)
---@field add_line fun(verb: string, line: string)
---@field add_direction fun(name: string, words: string)
---@field add_words fun(words: string)
---@field where fun(): Place?
---@field sources fun(): table<string, string> The pack's Lua, by path.
---@field find fun(id: any): Entity?
---@field every fun(): Entity[]
---@field declared fun(entity: Entity): table Its attributes as the files give them.
---@field stored_names fun(entity: Entity): table<string, true> The saved attributes that differ from those.
---@field move fun(entity: Entity, holder: Ref?) Raises no event.
---@field make fun(id: string, kind: string): Entity Or gives one that exists another kind.
---@field doom fun(entity: Entity) Ends it with the action, if it was spawned and is nowhere.
---@field reset fun() Puts everything back as declared, but for what is kept.
---@field contents fun(entity: Entity): Entity[]
---@field within fun(entity: Ref, outer: Ref): boolean
---@field place fun(entity: Entity): Entity?
---@field scope fun(actor: Entity): Entity[]
---@field sees fun(actor: Entity, thing: Ref): boolean
---@field barrier fun(actor: Entity, thing: Ref): Entity?
---@field in_light fun(actor: Entity): boolean
---@field knows fun(player: Entity, thing: Ref): boolean
---@field learn fun(player: Entity, thing: Ref)
---@field notice fun(player: Entity) Learns all that is in sight.
---@field tickers fun(room: Entity?): Entity[]
---@field tell fun(reader: Entity, text: Markup, style: string?, ...: table?) The tables give names their values.
---@field plain fun(reader: Entity?, text: Markup, style: nil, ...: table?): string
---@field escape fun(text: string): Markup
---@field told fun(): integer The messages so far.
---@field retract fun(reader: Entity, from: integer, to: integer)
---@field misunderstood fun(player: Entity)
---@field ask_client fun(player: Entity, request: string, name: string)
---@field parse fun(actor: Entity, line: string): Parsed
---@field keep_memory fun(player: Entity, memory: string)
---@field mention fun(player: Entity, thing: Entity)
---@field memory fun(player: Entity): table?
---@field seats fun(): Seat[]
---@field cast fun(seat: integer, character: string)
---@field step fun() Makes this action an undo step.
---@field undo fun(): boolean Makes it an undo, unless it is a step already.
---@field roll fun(expression: string): integer
---@field set_player fun(character: Entity?)

---@type Native
local functions = _G["native"]
_G["native"] = nil
return functions
