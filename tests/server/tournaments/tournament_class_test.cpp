// Simulates whole classes, second by second, to hold the rules for absence to what they are for.

#include "tests/server/support/tournament_rig.hpp"
#include "tests/simulation/luck.hpp"

namespace connectn::test {
namespace {

enum class Habit : std::uint8_t {
  attentive,
  /// A phone on a desk, which takes every seat and never moves.
  idle,
  /// Enters, and is gone before the start.
  never_comes,
  /// A phone that is locked for 90 s.
  sleeps,
  /// Goes for good after a few games, without a word.
  leaves,
};

class Classroom : public TournamentRig, public testing::WithParamInterface<int> {
 protected:
  struct Student {
    Entrant entrant;
    Habit habit;
    /// When a student who sleeps or leaves goes, as soon as they are between games.
    Millis goes_at;
    std::optional<Millis> went_at;
    bool is_away = false;
    bool has_sat = false;
  };

  Classroom() {
    plan.settings.shape = {3, 4, 3};
    limits.max_requests_per_second = 0;
  }

  /// Plays a round robin to its end, and returns how long that took.
  Millis play(const std::vector<Habit>& habits) {
    organized.reset();
    students.clear();
    for (const Habit habit : habits) {
      students.push_back({enter("Student " + std::to_string(students.size() + 20)), habit,
                          std::chrono::seconds(luck.between(5, 25))});
      if (habit == Habit::never_comes) go_away(students.back(), {});
    }
    start();
    Guest teacher = guest();
    for (Millis time{}; time < 1h; time += 1s) {
      const auto now = teacher.ok<proto::Standings>(request::Follow{code()});
      if (now.status == proto::TournamentStatus::over) return time;
      for (Student& student : students) act(student, now, time);
      wait(1s);
    }
    throw std::runtime_error("the tournament does not end");
  }

  static void go_away(Student& student, Millis time) {
    student.entrant.hang_up();
    student.went_at = time;
    student.is_away = true;
  }

  void act(Student& student, const proto::Standings& now, Millis time) {
    Entrant& entrant = student.entrant;
    if (student.is_away) {
      if (student.habit != Habit::sleeps || time < *student.went_at + 90s) return;
      entrant = returned(entrant);
      student.is_away = false;
    }
    const auto game = std::ranges::find_if(now.playing, [&](const proto::ListedRoom& it) {
      return it.players.x->name == entrant.entry.name || it.players.o->name == entrant.entry.name;
    });
    if (game == now.playing.end()) return;
    if (entrant.joined.room != game->room) {
      const bool wants_to_go = student.habit == Habit::sleeps || student.habit == Habit::leaves;
      if (wants_to_go && !student.went_at && time >= student.goes_at) return go_away(student, time);
      entrant.joined = entrant.ok<proto::Joined>(request::Resume{game->room, entrant.entry.token});
      student.has_sat = true;
    }
    if (student.habit == Habit::idle || entrant.state().turn != entrant.joined.seat) return;
    while (entrant.refusal(request::Move{luck.between(0, 3)}) == ErrorCode::column_full) {
    }
  }

  Luck luck{static_cast<std::uint64_t>(GetParam())};
  std::vector<Student> students;
};

TEST_P(Classroom, AbsenteesCostLittleTimeAndChangeNobodysPoints) {
  const int attentive = luck.between(4, 9);
  std::vector habits(attentive, Habit::attentive);
  const Millis without_them = play(habits);
  const std::array troubles{Habit::idle, Habit::never_comes, Habit::leaves};
  for (int count = luck.between(1, 3); count > 0; --count) habits.push_back(luck.among(troubles));
  const Millis with_them = play(habits);
  std::cout << without_them.count() << " ms without the absentees, " << with_them.count()
            << " ms with them\n";
  // An absentee misses two games and then has one period to return. The games that a leaver did
  // play, and the wait of an opponent who is needed elsewhere, take up to as long again.
  EXPECT_LE(with_them, without_them + (5 * plan.first_move));

  EXPECT_TRUE(standings().complete);
  int counted = 0;
  for (const proto::Standing& line : standings().players) counted += line.counted ? 1 : 0;
  for (const Student& student : students) {
    const proto::Standing line = line_of(*student.entrant.entry.name);
    if (student.habit != Habit::leaves) {
      EXPECT_EQ(line.counted, student.habit == Habit::attentive) << line.name;
    }
    EXPECT_EQ(line.wins + line.draws + line.losses, line.counted ? 2 * (counted - 1) : 0);
    EXPECT_TRUE(student.has_sat || line.points == 0) << line.name;
  }
}

TEST_P(Classroom, APhoneThatLocksLosesOnlyTheGameThatWasWaitingForIt) {
  std::vector habits(10, Habit::attentive);
  habits.push_back(Habit::sleeps);
  play(habits);
  ASSERT_TRUE(students.back().went_at);
  const proto::Standing sleeper = line_of(*students.back().entrant.entry.name);
  EXPECT_TRUE(sleeper.counted);
  EXPECT_EQ(sleeper.missed, 1);
}

INSTANTIATE_TEST_SUITE_P(Seed, Classroom, testing::Range(0, 12));

}  // namespace
}  // namespace connectn::test
