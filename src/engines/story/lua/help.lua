-- HELP: an overview, and a page for each verb that has `help` text.
local common = require "toybox.story.common"

phrases {
  help = [[
    # How to play

    Type what you want to do in a few plain words, or click on anything that is highlighted.
    [LOOK](look) shows where you are, and a direction such as NORTH or N moves you. EXAMINE whatever
    is mentioned, TAKE what isn't nailed down, and TALK TO whoever you meet.

    You can't break anything: [UNDO](help undo) takes a turn back. If you are stuck, ask for a
    [HINT](hint), and if all this is new, try the [TUTORIAL](tutorial).
  ]],
  help_pages = "There is more about {list}.",
  help_plain = "{word} is a word that I know. Try it and see.",
  help_unknown = "There is no page about that.",
}

---@type table<string, {text: Markup, words: string?}>
local pages = {}

function help_page(name)
  return function(page)
    pages[name] = page
  end
end

help_page "undo" {
  text = "UNDO takes back your last turn, as often as you like when you play alone, and "
    .. "even after the end.",
}
help_page "save" {
  words = "load restore saving",
  text = "SAVE, with a name if you like, keeps your place, and LOAD goes back to it.",
}
help_page "restart" {
  words = "quit q",
  text = "RESTART begins the story afresh, and QUIT stops playing.",
}
help_page "shortcuts" {
  words = "again g oops o it all",
  text = [[
    AGAIN, or G, repeats your last command, and OOPS LAMP corrects a mistyped word in it. IT, HIM, HER
    and THEM mean what was last mentioned. Several commands can share a line: N. OPEN BOX THEN TAKE ALL.
  ]],
}

---@param declared Verb
---@return string
local function first_words(declared)
  local words = {}
  for _, line in ipairs(declared) do
    words[#words + 1] = line:match "^[^%s%[]*":gsub("/", " ")
  end
  return table.concat(words, " ")
end

---@param name string
---@return string
local function spoken(name)
  return (name:gsub("_", " "))
end

---@param topic string
---@return Markup?
local function page_about(topic)
  local word = topic:match "%S+" or ""
  for name, page in pairs(pages) do
    if spoken(name) == topic or common.among(page.words or "", word) then
      return page.text
    end
  end
  local named = verbs[topic:gsub(" ", "_")]
  if named and named.help then
    return named.help
  end
  local known = named ~= nil
  for _, declared in pairs(verbs) do
    if common.among(first_words(declared), word) then
      if declared.help then
        return declared.help
      end
      known = true
    end
  end
  return known and phrase("help_plain", { word = escape(topic:upper()) }) or nil
end

---@return Markup
local function contents()
  local names = {}
  for name, declared in pairs(verbs) do
    if declared.help and not pages[name] then
      names[#names + 1] = spoken(name)
    end
  end
  for name in pairs(pages) do
    names[#names + 1] = spoken(name)
  end
  table.sort(names)
  for index, name in ipairs(names) do
    names[index] = common.link(name, "help " .. name)
  end
  return phrase("help_pages", { list = common.join(names) })
end

verb "help" {
  "help/instructions/commands/verbs",
  "help [topic]",
  "help with/on/about [topic]",
  meta = true,
  run = function(act)
    local topic = table.concat(common.words(act.topic), " ")
    if topic == "" or common.among("me commands verbs", topic) then
      return phrase "help" .. "\n\n" .. contents()
    end
    return page_about(topic) or phrase "help_unknown" .. " " .. contents()
  end,
}
