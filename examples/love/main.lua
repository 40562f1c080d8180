-- `love .` shows the doodle. `love . OUT` saves one frame of it in the folder OUT, and quits.
local export = require("export")
local probe = require("probe")

local uniforms = {time = 1.33, noiseScale = 16, noiseSnap = 0.2}
local out, shader, image, transform

function love.load(arguments)
  out = arguments[1]
  shader = love.graphics.newShader("doodle.glsl")
  image = love.graphics.newImage("sprite.png")
  local width, height = image:getDimensions()
  local scale = 192 / math.max(width, height)
  transform = love.math.newTransform(160, 120, 0.1, scale, scale, width / 2, height / 2)
  love.graphics.setBackgroundColor(0.4, 0.6, 0.8)
end

function love.update(seconds)
  if not out then uniforms.time = uniforms.time + seconds end
end

function love.draw()
  for name, value in pairs(uniforms) do shader:send(name, value) end
  love.graphics.setShader(shader)
  love.graphics.draw(image, transform)
  if out then
    probe(out)
    export.save(out, {export.describe(image, transform, uniforms)}, uniforms.time, love.event.quit)
  end
end
