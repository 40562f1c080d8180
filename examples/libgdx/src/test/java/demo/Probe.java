package demo;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.ScreenUtils;
import io.github.doodleraster.verify.Sines;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Draws this GPU's sines, for {@code Verifier.withSines}. MIT licence. */
final class Probe {
  private Probe() {}

  /** The sine of each argument, as the running application's vertex shaders take it. */
  static float[] sines(float[] arguments) {
    FileHandle file = FileHandle.tempFile("sines");
    try {
      draw(arguments, file);
      return Sines.read(file.file().toPath()).of(arguments);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      file.delete();
    }
  }

  private static void draw(float[] arguments, FileHandle png) {
    int count = arguments.length;
    FloatArray vertices = new FloatArray();
    for (int i = 0; i < count; i++) {
      for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
        int u = 32 * (corner % 2);
        vertices.addAll(32 * (i % 64) + u, i / 64 + corner / 2, 0, u, arguments[i]);
      }
    }
    Mesh mesh =
        new Mesh(true, 6 * count, 0, VertexAttribute.Position(), VertexAttribute.TexCoords(0));
    mesh.setVertices(vertices.toArray());

    int rows = (count + 63) / 64;
    FrameBuffer target = new FrameBuffer(Pixmap.Format.RGBA8888, 2048, rows, false);
    ShaderProgram shader =
        new ShaderProgram(Gdx.files.internal("probe.vert"), Gdx.files.internal("probe.frag"));
    target.begin();
    ScreenUtils.clear(Color.BLACK);
    shader.bind();
    shader.setUniformMatrix("u_projTrans", new Matrix4().setToOrtho2D(0, 0, 2048, rows));
    mesh.render(shader, GL20.GL_TRIANGLES);
    Pixmap picture = Pixmap.createFromFrameBuffer(0, 0, 2048, rows);
    target.end();
    PixmapIO.writePNG(png, picture);
    List.of(mesh, target, shader, picture).forEach(Disposable::dispose);
  }
}
