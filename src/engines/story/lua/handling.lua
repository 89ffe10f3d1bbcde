-- Things that can be done to anything, and that change nothing until a story's rule says so.
local common = require "toybox.story.common"

phrases {
  push = "{Actor} give{s} {noun} a push. Nothing comes of it.",
  push_fixed = "{Actor} lean{s} on {noun}. {They noun} {does}n't budge.",
  push_animate = "{Noun} wouldn't thank you for it.",
  pull = "{Actor} give{s} {noun} a tug. Nothing comes of it.",
  pull_fixed = "{Actor} heave{s} at {noun}. {They noun} {does}n't budge.",
  pull_animate = "{Noun} won't be dragged about.",
  turn = "{Actor} turn{s} {noun} this way and that, and then back again.",
  turn_fixed = "{Noun} {does}n't turn.",
  turn_animate = "{Noun} can turn round without your help.",
  turn_self = "{Actor} turn{s} round once. Everything is still there.",
  lift = "{Actor} lift{s} {noun} for a moment. No surprises.",
  lift_fixed = "{Noun} {is} not for lifting.",
  lift_animate = "{Noun} would rather stay on the ground.",
  pry = "You can't get any purchase on {noun}.",
  pry_animate = "It is rude to pry.",
  set = "{Noun} {has} no settings to speak of.",
  tie = "You can't see what tying {noun} would gain you.",
  tie_animate = "{Noun} would never stand still for it.",
  untie = "{Noun} {is}n't tied to anything.",
  rub = "{Actor} give{s} {noun} a quick polish. No genie.",
  rub_self = "{Actor} brush{es} off a little dust.",
  rub_animate = "{Noun} can manage {their noun} own grooming.",
  squeeze = "{Actor} give{s} {noun} a squeeze. Nothing comes out.",
  squeeze_animate = "{Noun} would like a little more room.",
  wave = "{Actor} wave{s} {noun} about, with some style.",
  wave_alone = "{Actor} wave{s} cheerfully.",
  wave_animate = "{Actor} wave{s} to {noun}.",
  wave_fixed = "{Noun} {does}n't wave back.",
  swing = "{Actor} swing{s} {noun} through the air. Whoosh.",
  swing_fixed = "{Noun} {is} no good for swinging.",
  swing_animate = "{Noun} {is} in no mood to be swung.",
  blow = "{Actor} blow{s} on {noun}, raising a little dust.",
  blow_animate = "{Noun} would find that odd.",
  shake = "{Actor} give{s} {noun} a shake. Nothing falls out.",
  shake_fixed = "{Noun} {is} quite unshaken.",
  shake_animate = "{Noun} look{s} shaken enough.",
  knock = "{Actor} knock{s} on {noun}. Nobody answers.",
  knock_alone = "{Actor} knock{s}. Nobody answers.",
  knock_animate = "You could just say hello.",
  ring = "{Noun} {does}n't ring.",
  play = "{Actor} toy{s} with {noun} for a bit.",
  play_alone = "You are playing. You are doing very well.",
  play_animate = "{Noun} {is}n't in the mood for games.",
  point = "{Actor} point{s} at {noun}.",
  point_alone = "{Actor} point{s} dramatically at nothing much.",
  roll = "{Noun} {is}n't going to roll anywhere useful.",
  roll_alone = "{Actor} roll{s} about a bit.",
  fold = "{Noun} {is} a good enough shape already.",
  spray = "You have nothing to spray {noun} with that would help.",
  plug = "{Noun} {does}n't plug into anything.",
  repair = "{Noun} will do as {they noun} {is}.",
  reach = "{Actor} stretch{es} out a hand towards {noun}. It comes back empty.",
  shoot = "Shooting would not improve matters.",
  kick = "{Actor} kick{s} {noun}. The foot comes off worse.",
  kick_animate = "{Noun} {has} done nothing to earn a kicking.",
  kick_self = "There will be time for that later.",
  bite = "Your teeth deserve better.",
  bite_animate = "{Noun} might bite back.",
  cut = "{Noun} {is} better in one piece.",
  cut_animate = "{Noun} {is} rather attached to all of {their noun} parts.",
  burn = "Setting fire to {noun} would only give you two problems.",
  burn_animate = "That is no way to warm to somebody.",
  dig = "There is nothing in {noun} to dig for.",
  dig_alone = "This doesn't look like the spot marked X.",
  kiss = "{Noun} {is} unmoved by your affection.",
  kiss_animate = "{Noun} would like to know you a good deal better first.",
  kiss_self = "You give yourself a small, encouraging hug.",
  pet = "{Actor} pat{s} {noun}. There, there.",
  pet_self = "{Actor} award{s} {their actor} own back a pat.",
}

---@param name string
---@return fun(definition: Verb)
local function handling(name)
  return function(definition)
    definition.touch = "noun"
    common.stock_verb(name)(definition)
  end
end

handling "push" {
  "push/press/move/shift/shove/nudge [noun]",
  "push/press on [noun]",
  "push/move/shove [noun] [direction]",
}
handling "pull" { "pull/drag/tug/yank [noun]", "pull/tug on/at [noun]" }
handling "turn" { "turn/rotate/twist/screw/unscrew/spin/wind [noun]", "turn/flip over [noun]" }
handling "lift" { "lift/raise/lower [noun]", "lift up [noun]" }
handling "pry" {
  "pry/prise/force/lever/jemmy [noun]",
  "pry/prise/force/lever open [noun]",
  "pry/prise/force/lever/jemmy [noun] with [second held]",
  "pry/prise/force/lever open [noun] with [second held]",
  "pry/prise/force/lever [noun] open with [second held]",
}
handling "set" { "set/adjust/tune [noun]", "set/adjust/tune/turn [noun] to [topic]" }
handling "tie" {
  "tie/attach/fasten/connect/link/bind [noun]",
  "tie/attach/fasten/connect/link/bind/fix [noun] to/with/around/on [second]",
}
handling "untie" {
  "untie/detach/unfasten/disconnect/unplug/free [noun]",
  "untie/detach/disconnect [noun] from [second]",
}
handling "rub" {
  "rub/clean/polish/dust/scrub/wash/wipe/sweep/brush [noun]",
  "rub/clean/polish/dust/scrub/wash/wipe/sweep/brush [noun] with/on/in [second]",
}
handling "squeeze" { "squeeze/squash/crush/wring [noun]" }
handling "swing" { "swing [noun held]", "swing on/from [noun]" }
handling "blow" { "blow [noun]", "blow on/into/at [noun]" }
handling "shake" { "shake/rattle/jiggle [noun]" }
handling "knock" { "knock", "knock/rap/bang on/at [noun door]", "knock [noun]" }
verb "knock" { check = common.try_the_obvious }
handling "ring" { "ring [noun]" }
handling "play" { "play", "play/strum [noun]", "play/fiddle with [noun]" }
handling "roll" { "roll", "roll [noun]" }
handling "fold" { "fold/unfold/bend [noun]" }
handling "spray" { "spray/splash/water [noun]", "spray/splash/water [noun] with [second held]" }
handling "plug" { "plug [noun]", "plug in [noun]", "plug [noun] in/into/with [second]" }
handling "repair" { "repair/fix/mend [noun]", "repair/fix/mend [noun] with [second held]" }
handling "kick" { "kick/stomp [noun]", "stamp/stomp on [noun]" }
handling "bite" { "bite/chew/gnaw/nibble [noun]" }
handling "cut" {
  "cut/chop/slice/carve/prune [noun]",
  "cut/chop down [noun]",
  "cut/chop/slice/carve/prune [noun] with [second held]",
}
handling "burn" {
  "burn/light/ignite/kindle/melt [noun lamp]",
  "burn/light/ignite/kindle/melt [noun] with/from [second]",
  "set fire to [noun]",
}
handling "dig" {
  "dig",
  "dig [noun]",
  "dig in/up/under [noun]",
  "dig with [second held]",
  "dig [noun] with [second held]",
  "dig in/up [noun] with [second held]",
}
handling "kiss" { "kiss/hug/embrace/cuddle [noun animate]" }
handling "pet" { "pet/pat/stroke/tickle [noun animate]" }

common.stock_verb "wave" {
  "wave",
  "wave/brandish [noun held]",
  "wave at/to [noun animate]",
  "wave [noun held] at [second]",
}
common.stock_verb "point" { "point", "point at/to [noun]", "point/aim [second held] at [noun]" }
common.stock_verb "reach" { "reach [noun]", "reach for/in/into/under/through [noun]" }
common.stock_verb "shoot" {
  "shoot/fire",
  "shoot/fire [noun]",
  "shoot/fire at [noun]",
  "shoot [noun] with [second held]",
  "shoot/fire [second held] at [noun]",
}
