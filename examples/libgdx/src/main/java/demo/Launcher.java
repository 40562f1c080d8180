package demo;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;

/** Shows the game in a window. */
public final class Launcher extends ApplicationAdapter {
  private DoodleGame game;
  private float time;

  public static void main(String[] arguments) {
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setWindowedMode(DoodleGame.WIDTH, DoodleGame.HEIGHT);
    config.setResizable(false);
    config.disableAudio(true);
    new Lwjgl3Application(new Launcher(), config);
  }

  @Override
  public void create() {
    game = new DoodleGame(new SpriteBatch());
  }

  @Override
  public void render() {
    time += Gdx.graphics.getDeltaTime();
    game.draw(time);
  }
}
