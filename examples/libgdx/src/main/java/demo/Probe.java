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
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Draws this GPU's sines, for {@code doodle-raster compare --sines}. MIT licence. */
final class Probe {
  private Probe() {}

  /** If the folder has the arguments.f32 of {@code doodle-raster probe}, saves sines.png there. */
  static void save(FileHandle folder) {
    FileHandle file = folder.child("arguments.f32");
    if (!file.exists()) {
      return;
    }
    ByteBuffer arguments = ByteBuffer.wrap(file.readBytes()).order(ByteOrder.LITTLE_ENDIAN);
    int count = arguments.capacity() / 4;
    FloatArray vertices = new FloatArray();
    for (int i = 0; i < count; i++) {
      float argument = arguments.getFloat();
      for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
        int u = 32 * (corner % 2);
        vertices.addAll(32 * (i % 64) + u, i / 64 + corner / 2, 0, u, argument);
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
    PixmapIO.writePNG(folder.child("sines.png"), picture);
    List.of(mesh, target, shader, picture).forEach(Disposable::dispose);
  }
}
