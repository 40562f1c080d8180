package io.github.doodleraster.devices;

import io.github.doodleraster.gl.Device.Job;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.sprite.Shaders;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A shader of a kind that games use, in Java and in GLSL, with wrong versions of the GLSL.
 *
 * @param list a frame whose last draw has the stages
 * @param glsl that draw's program; any other is a sprite's, and has the shipped one
 */
record GameShader(String name, DrawList list, Glsl glsl, List<Fault> faults) {
  /**
   * An edit of the GLSL.
   *
   * @param isPlain whether it must be a mismatch, and not only never match
   */
  record Fault(String name, String text, String replacement, boolean isPlain) {}

  /** This shader with one more wrong version, which must be a mismatch. */
  GameShader wrong(String fault, String text, String replacement) {
    return with(new Fault(name + "-" + fault, text, replacement, true));
  }

  /** This shader with one more wrong version, which must not match. */
  GameShader subtlyWrong(String fault, String text, String replacement) {
    return with(new Fault(name + "-" + fault, text, replacement, false));
  }

  private GameShader with(Fault fault) {
    return new GameShader(
        name, list, glsl, Stream.concat(faults.stream(), Stream.of(fault)).toList());
  }

  /** The right version and the wrong ones, by name. */
  Map<String, Job> jobs(Shaders dialect) {
    Map<String, Job> jobs = new LinkedHashMap<>();
    jobs.put(name, job(glsl, dialect));
    faults.forEach(it -> jobs.put(it.name, job(glsl.replacing(it.text, it.replacement), dialect)));
    return jobs;
  }

  private Job job(Glsl version, Shaders dialect) {
    Draw last = list.draws().get(list.draws().size() - 1);
    return new Job(list, draw -> draw == last ? version.in(dialect) : Glsl.shipped(draw, dialect));
  }

  @Override
  public String toString() {
    return name;
  }
}
