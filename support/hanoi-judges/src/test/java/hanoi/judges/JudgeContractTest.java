package hanoi.judges;

import hanoi.api.Judge;
import hanoi.testkit.JudgeContract;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("hanoi.judges.JudgesTest#judges")
class JudgeContractTest extends JudgeContract {
  @Parameter String name;

  @Override
  protected Judge judge() {
    return Judging.CATALOGUE.judge(name).get();
  }
}
