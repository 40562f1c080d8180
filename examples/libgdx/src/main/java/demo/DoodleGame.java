package demo;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.ScreenUtils;

/** Shows the doodle. With DOODLE_OUT set, it saves one frame in that folder, and quits. */
public class DoodleGame extends ApplicationAdapter {
  private static final Color CLEAR = new Color(0.4f, 0.6f, 0.8f, 1);
  private static final float NOISE_SCALE = 16;
  private static final float NOISE_SNAP = 0.2f;

  private final String out = System.getenv("DOODLE_OUT");
  private float time = 1.33f;
  private SpriteBatch batch;
  private Sprite sprite;

  public static void main(String[] arguments) {
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setWindowedMode(320, 240);
    config.disableAudio(true);
    new Lwjgl3Application(new DoodleGame(), config);
  }

  @Override
  public void create() {
    batch = new SpriteBatch();
    ShaderProgram shader =
        new ShaderProgram(
            Gdx.files.internal("doodle.vert").readString(),
            batch.getShader().getFragmentShaderSource());
    if (!shader.isCompiled()) {
      throw new IllegalStateException(shader.getLog());
    }
    batch.setShader(shader);

    sprite = new Sprite(new Texture("sprite.png"));
    sprite.setCenter(160, 120);
    sprite.setScale(192 / Math.max(sprite.getWidth(), sprite.getHeight()));
    sprite.setRotation(6);
  }

  @Override
  public void render() {
    ScreenUtils.clear(CLEAR);
    batch.begin();
    batch.getShader().setUniformf("u_time", time);
    batch.getShader().setUniformf("u_noiseScale", NOISE_SCALE);
    batch.getShader().setUniformf("u_noiseSnap", NOISE_SNAP);
    sprite.draw(batch);
    batch.end();

    if (out == null) {
      time += Gdx.graphics.getDeltaTime();
    } else {
      new Exporter(CLEAR, time, NOISE_SCALE, NOISE_SNAP)
          .save(Gdx.files.absolute(out), batch, sprite);
      Probe.save(Gdx.files.absolute(out));
      Gdx.app.exit();
    }
  }
}
