-- Rings the chime for a player at each of some pitches, so many seconds apart.
return function(player, seconds, pitches)
  for i, pitch in ipairs(pitches) do
    sixfold.after(i * seconds, sixfold.play_sound, "chime", { player = player, pitch = pitch })
  end
end
