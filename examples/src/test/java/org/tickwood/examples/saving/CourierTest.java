package org.tickwood.examples.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.Instance;
import org.tickwood.LoadException;
import org.tickwood.Runner;
import org.tickwood.Saver;
import org.tickwood.VirtualClock;
import org.tickwood.model.Status;

class CourierTest {
  private static final Path TREE = Path.of("saving/courier.xml");

  @TempDir Path folder;

  private final Courier courier = new Courier();
  private Instance instance;

  @BeforeEach
  void takeTwoOfFourSteps() throws IOException {
    VirtualClock clock = new VirtualClock();
    instance = courier.loader.load(TREE).newInstance(null, clock);
    instance.set("address", new Courier.Address("Mill Lane", 4));
    instance.tick();
    clock.advance(Duration.ofSeconds(1));
    instance.tick();
  }

  @Test
  void savesTheFileThatTheManualShowsAndGoesOnFromIt() throws IOException {
    Path file = folder.resolve("courier.json");
    Instance later = courier.saveAndRestore(instance, file);
    assertThat(file).hasSameTextualContentAs(Path.of("saving/saved.json"));
    assertThat(List.of(later.tick(), later.tick())).containsExactly(Status.RUNNING, Status.SUCCESS);
  }

  @Test
  void savesAParcel() throws IOException {
    Saver saver = Courier.withParcels(new Saver().register(Courier.Address.class));
    instance.set("load", new Courier.Parcel(2.5));
    saver.save(instance, folder.resolve("courier.json"));
    instance.set("load", new Courier.Parcel(0));
    saver.restore(instance, folder.resolve("courier.json"));
    assertThat(((Courier.Parcel) instance.get("load")).kilos).isEqualTo(2.5);
  }

  @Test
  void walksOnThroughABrokenEditAndAGoodOne() throws IOException {
    assertThatThrownBy(() -> courier.reload(instance, edited("<Script", "<Scrip")))
        .isInstanceOf(LoadException.class);
    courier.reload(instance, edited("delivered", "signed"));
    assertThat(List.of(instance.tick(), instance.tick()))
        .containsExactly(Status.RUNNING, Status.SUCCESS);
    assertThat(instance.entries()).containsOnlyKeys("address", "signed");
  }

  @Test
  void reloadsInARunner() throws IOException {
    Runner runner = new Runner(instance, Duration.ofMillis(100));
    assertThat(courier.reload(instance, runner, edited("delivered", "signed"))).isNotDone();
    assertThat(runner.run()).contains(Status.SUCCESS);
    assertThat(instance.entries()).containsOnlyKeys("address", "signed");
  }

  private Path edited(String from, String to) throws IOException {
    return Files.writeString(folder.resolve("edit.xml"), Files.readString(TREE).replace(from, to));
  }
}
