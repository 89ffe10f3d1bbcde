-- The six moral choices, which settle the endings that are open.

local VIRTUES = {
  mercy = { "goose", "malcolm", "understudy" },
  candour = { "tibbid", "sphinx", "moot" },
}

extend "story" { saved = { choices = {} } }

conscience = {}

---Records a choice. Only the first time counts.
---@param choice string
---@param virtuous boolean
function conscience.decide(choice, virtuous)
  if story.choices[choice] == nil then
    story.choices[choice] = virtuous
  end
end

---@param choice string
---@return boolean? # Nil until it has been made.
function conscience.chose(choice)
  return story.choices[choice]
end

---True when most of that virtue's choices went its way.
---@param virtue "mercy"|"candour"
---@return boolean
function conscience.has(virtue)
  local count = 0
  for _, choice in ipairs(VIRTUES[virtue]) do
    count = count + (story.choices[choice] and 1 or 0)
  end
  return count * 2 > #VIRTUES[virtue]
end
