function love.conf(t)
  t.window.width, t.window.height = 320, 240
  t.modules.audio = false
end

-- An error ends the program, where LÖVE would show it and wait.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  return function() return 1 end
end
