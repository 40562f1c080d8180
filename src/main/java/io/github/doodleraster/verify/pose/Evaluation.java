package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.ForwardingArithmetic;
import java.util.SplittableRandom;

/** A device's arithmetic, with another legal form chosen at some sites. Immutable. */
public final class Evaluation {
  /** The portable profile, in its own order. */
  public static final Evaluation IEEE = of(Gpu.IEEE.arithmetic());

  final Arithmetic device;
  final Api api;

  /** By site. Null leaves the site to the device's own compiler. */
  final Form[] forms;

  final boolean matricesInTurn;

  /** A device's sine. */
  @FunctionalInterface
  public interface Sine {

    float of(float x);
  }

  private Evaluation(Arithmetic device, Api api, Form[] forms, boolean matricesInTurn) {
    this.api = api;
    this.device = device;
    this.forms = forms;
    this.matricesInTurn = matricesInTurn;
  }

  /** The order that this device's compiler gave the reference shader. */
  public static Evaluation of(Arithmetic device) {
    return new Evaluation(device, Api.OPENGL, new Form[Site.COUNT], false);
  }

  /** This evaluation with another sine. No probe lists cosines, so they stay the profile's. */
  public Evaluation withSine(Sine sine) {
    return on(
        new ForwardingArithmetic(device) {
          @Override
          public float sin(float x) {
            return sine.of(x);
          }
        });
  }

  /**
   * This evaluation on a made-up device, whose sines and cosines are off by up to some error. As on
   * a real one, equal arguments get equal results, and the sine stays odd.
   */
  public Evaluation withSineError(double error, long seed) {
    return on(
        new ForwardingArithmetic(device) {
          @Override
          public float sin(float x) {
            return (float) (super.sin(x) + Math.signum(x) * errorAt(x));
          }

          @Override
          public float cos(float x) {
            return (float) (super.cos(x) + errorAt(x));
          }

          private double errorAt(float x) {
            return new SplittableRandom(Vertices.digest(seed << 32, Math.abs(x)))
                .nextDouble(-error, error);
          }
        });
  }

  private Evaluation on(Arithmetic other) {
    return new Evaluation(other, api, forms, matricesInTurn);
  }

  /** This evaluation with a scene's matrices converted to another clip space. */
  public Evaluation withApi(Api other) {
    return new Evaluation(device, other, forms, matricesInTurn);
  }

  Evaluation with(Site site, Form form) {
    Form[] changed = forms.clone();
    changed[site.index()] = form;
    return new Evaluation(device, api, changed, matricesInTurn);
  }

  Evaluation withMatricesInTurn() {
    return new Evaluation(device, api, forms, true);
  }

  /** Runs the vertex stages. */
  public Vertices run(Geometry geometry) {
    return new Evaluator(this, null).run(geometry);
  }

  /** A pose with some of its vertices where the stages of other draws put them. */
  public Vertices move(Vertices pose, int[] vertices, Geometry other) {
    Evaluator evaluator = new Evaluator(this, null);
    return pose.moved(vertices, (vertex, number) -> evaluator.shade(other, number, vertex));
  }
}
