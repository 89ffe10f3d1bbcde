---@meta

---@class Phrases
---@field [string] Phrase
