-- The engine's C functions, which only the prelude may have.
---@type Native
local functions = _G["native"]
_G["native"] = nil
return functions
