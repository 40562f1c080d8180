/**
 * A seeded trial of the verifier: how often is its verdict the true one?
 *
 * <p>{@link io.github.doodleraster.trial.TrialRecorder} has OpenGL draw ordinary scenes with right
 * and wrong ports, and {@link io.github.doodleraster.trial.TrialJudge} judges the recording, with
 * no device. The trial uses only the verifier's public types, and its faults are chosen with no
 * regard to what the verifier has a name for.
 */
package io.github.doodleraster.trial;
