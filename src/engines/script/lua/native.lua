-- The engine fills this with functions written in C: some for server.lua, and others for run.lua.

---@class ScriptNative
---@field status fun(player: Player): boolean, boolean, string Still in, may move, and the phase.
---@field note_move fun(player: Player, ends_wait: boolean, is_harmless: boolean?, move: string, card: any)
---@field tidy fun(text: string): string
---@field picture fun(picture: Picture, face: integer?): table
---@field timer fun(name: string): integer?
---@field is_move fun(name: string): boolean
local native = {}

return native
