package demo;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.utils.ScissorStack;
import com.badlogic.gdx.utils.ScreenUtils;

/** A game's screen. It is given its batch and its time, and knows nothing of doodle-raster. */
final class DoodleGame {
  static final int WIDTH = 320;
  static final int HEIGHT = 240;
  static final float NOISE_SCALE = 8;
  static final float NOISE_SNAP = 0.2f;

  private static final int TILE = 40;

  final ShaderProgram doodle;
  final ShaderProgram grey;

  private final SpriteBatch batch;
  private final TextureAtlas atlas = new TextureAtlas("game.atlas");
  private final BitmapFont font = new BitmapFont();

  DoodleGame(SpriteBatch batch) {
    this.batch = batch;
    batch.getProjectionMatrix().setToOrtho2D(0, 0, WIDTH, HEIGHT);
    ShaderProgram plain = batch.getShader();
    doodle = compile(read("doodle.vert"), plain.getFragmentShaderSource());
    grey = compile(plain.getVertexShaderSource(), read("grey.frag"));
  }

  void draw(float time) {
    ScreenUtils.clear(Color.BLACK);
    batch.begin();
    drawGround();
    drawCharacters(time);
    drawPanel();
    font.draw(batch, "Score 1250", 8, HEIGHT - 8);
    batch.end();
  }

  private void drawGround() {
    for (int y = 0; y < HEIGHT; y += TILE) {
      for (int x = 0; x < WIDTH; x += TILE) {
        batch.draw(atlas.findRegion("tile"), x, y, TILE, TILE);
      }
    }
  }

  private void drawCharacters(float time) {
    batch.setShader(doodle);
    doodle.setUniformf("u_time", time);
    doodle.setUniformf("u_noiseScale", NOISE_SCALE);
    doodle.setUniformf("u_noiseSnap", NOISE_SNAP);
    batch.draw(atlas.findRegion("cat"), 12, 24, 96, 96);
    batch.setColor(1, 0.7f, 0.5f, 1);
    batch.draw(atlas.findRegion("sprout"), 116, 40, 80, 80);
    batch.setColor(Color.WHITE);
    batch.setShader(null);

    batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE);
    batch.draw(atlas.findRegion("sprout"), 60, 150, 48, 48);
    batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
  }

  /** A list that is longer than its panel. */
  private void drawPanel() {
    batch.flush();
    ScissorStack.pushScissors(new Rectangle(208, 100, 104, 128));
    batch.setColor(0.1f, 0.1f, 0.2f, 0.8f);
    batch.draw(atlas.findRegion("tile"), 208, 0, 104, HEIGHT);
    batch.setColor(Color.WHITE);
    for (int row = 0; row < 5; row++) {
      batch.setShader(row == 1 ? grey : null);
      batch.draw(atlas.findRegion("cat"), 212, 180 - 48 * row, 44, 44);
      batch.setShader(null);
      font.draw(batch, "Cat " + (row + 1), 262, 208 - 48 * row);
    }
    batch.flush();
    ScissorStack.popScissors();
  }

  private static String read(String file) {
    return Gdx.files.internal(file).readString();
  }

  private static ShaderProgram compile(String vertex, String fragment) {
    ShaderProgram shader = new ShaderProgram(vertex, fragment);
    if (!shader.isCompiled()) {
      throw new IllegalStateException(shader.getLog());
    }
    return shader;
  }
}
