#include <random>

#include "client/tui/pictures/game_picture.hpp"
#include "client/tui/pictures/menu_pictures.hpp"
#include "client/tui/pictures/review_picture.hpp"
#include "tests/client/support/room_fixture.hpp"

namespace connectn::client::test {
namespace {

constexpr Size usual_window{80, 24};
constexpr std::array all_abilities{Capabilities{256, true}, Capabilities{8, true},
                                   Capabilities{0, true},   Capabilities{8, false},
                                   Capabilities{0, false},  Capabilities{8, true, true}};

SessionView adas_view(proto::State state) {
  return {.state = std::move(state),
          .seat = Seat::x,
          .invite = proto::Invite{example_server, room_code},
          .invitation = {"connectn join example.org/K7M2QX"}};
}

Canvas picture_of(const SessionView& view, Size window = usual_window,
                  Capabilities capabilities = {}, const GameScene& scene = {}, TimePoint now = {}) {
  Canvas canvas(window, make_look(Theme::red_yellow, capabilities));
  draw_game(canvas, view, scene, now);
  return canvas;
}

/// The characters of one cell of the usual board, without their colours.
std::u32string shape_at(const Canvas& canvas, Cell cell) {
  const Layout layout = lay_out(canvas.size(), {}, {});
  const Point corner = layout.corner_of(cell);
  std::u32string shape;
  for (int y = 0; y < layout.cell.height; ++y) {
    for (int x = 0; x < layout.cell.width; ++x)
      shape += canvas.at({corner.x + x, corner.y + y}).glyph.code_points;
  }
  return shape;
}

TEST(Picture, TheUsualBoardFitsEightyByTwentyFourAndGrowsWithTheWindow) {
  const Layout usual = lay_out(usual_window, {}, {});
  EXPECT_EQ(usual.rows * usual.cols, 42);
  EXPECT_EQ(usual.cell.height, 3);
  EXPECT_LE(usual.sidebar.right(), 80);
  EXPECT_EQ(lay_out({200, 60}, {}, {}).cell.height, 7);
}

TEST(Picture, EveryLayoutStaysInItsWindowAndShowsTheFocus) {
  std::mt19937 random(1);
  const auto between = [&](int least, int most) {
    return std::uniform_int_distribution(least, most)(random);
  };
  for (int round = 0; round < 20'000; ++round) {
    const Size window{between(smallest_window.width, 250), between(smallest_window.height, 80)};
    const int most = round % 2 == 0 ? 12 : 1000;
    const Shape shape{between(1, most), between(1, most)};
    const Cell focus{between(0, shape.rows - 1), between(0, shape.cols - 1)};
    const Layout layout = lay_out(window, shape, focus);
    ASSERT_TRUE(layout.shows(focus));
    ASSERT_TRUE(layout.grid.x >= 1 && layout.grid.right() < window.width);
    ASSERT_TRUE(layout.lane.y >= layout.header.height && layout.grid.bottom() < layout.prompt.y);
    ASSERT_TRUE(layout.sidebar.x > layout.grid.right() && layout.sidebar.right() <= window.width);
  }
}

TEST(Picture, SidesLastMoveAndLineDifferByShapeAtEverySize) {
  for (const Capabilities capabilities : all_abilities) {
    for (const Size window : {Size{40, 14}, Size{80, 20}, usual_window, Size{200, 60}}) {
      SCOPED_TRACE(testing::Message()
                   << capabilities.colors << ' ' << capabilities.unicode << ' ' << window.height);
      const Canvas running = picture_of(adas_view(state_after({0, 1, 2})), window, capabilities);
      const Canvas won = picture_of(adas_view(state_after(quick_win)), window, capabilities);
      const auto plain_x = shape_at(running, {0, 0});
      EXPECT_NE(plain_x, shape_at(running, {0, 1}));
      EXPECT_NE(plain_x, shape_at(running, {0, 2}));
      for (int column = 0; column < 4; ++column) EXPECT_NE(plain_x, shape_at(won, {0, column}));
    }
  }
}

TEST(Picture, TheLinuxConsoleGetsNoPartsOfBlocks) {
  for (const proto::State& state : {waiting_state(), state_after(quick_win)}) {
    const std::string text = text_of(picture_of(adas_view(state), usual_window, {8, true, true}));
    for (const char* glyph : {"▄", "▀", "▌", "▐", "●", "★"})
      EXPECT_THAT(text, Not(HasSubstr(glyph)));
  }
}

TEST(Picture, ARingShowsTheHoleThroughIt) {
  const Canvas canvas = picture_of(adas_view(state_after({0, 1, 2})));
  const Point corner = lay_out(usual_window, {}, {}).corner_of({0, 1});
  const CanvasCell& middle = canvas.at({corner.x + 3, corner.y + 1});
  EXPECT_EQ(middle.glyph.code_points, U" ");
  EXPECT_EQ(middle.style.background, canvas.look().hole);
}

TEST(Picture, TheEvaluationsOfNarrowColumnsStayApart) {
  for (const Shape shape : {Shape{7, 9, 4}, Shape{9, 11, 4}, Shape{12, 15, 4}}) {
    const proto::Record record = proto::make_record(game_after({0}, {shape}), ada_and_bo());
    const engine::ColumnEvaluations guesses(static_cast<std::size_t>(shape.cols),
                                            engine::Evaluation{.estimate = -23});
    const Findings findings{{guesses, guesses}};
    Canvas canvas(usual_window, make_look(Theme::red_yellow, {}));
    draw_review(canvas, record, &findings, {});
    EXPECT_THAT(text_of(canvas), testing::ContainsRegex("23 +~?-?23 "));
  }
}

TEST(Picture, WithoutColorOrUnicodeItUsesNeither) {
  SessionView view = adas_view(state_after(quick_win));
  view.state->players.o->name = "李小龍";
  const Canvas canvas = picture_of(view, usual_window, {0, false}, {.mode = game_mode::Help{}});
  EXPECT_TRUE(std::ranges::all_of(text_of(canvas), [](unsigned char c) { return c < 0x80; }));
  for (int y = 0; y < 24; ++y) {
    for (int x = 0; x < 80; ++x) {
      ASSERT_EQ(canvas.at({x, y}).style.foreground, no_color);
      ASSERT_EQ(canvas.at({x, y}).style.background, no_color);
    }
  }
}

TEST(Picture, NamesInAnyScriptLeaveTheClockWhereItWas) {
  const SessionView plain = adas_view(state_after({}, {{}, TimeControl{180s}}));
  const auto clock_column = [](const SessionView& view) {
    const std::string text = text_of(picture_of(view));
    const auto found = text.find("3:00");
    const auto line = text.rfind('\n', found) + 1;
    return proto::text_width(text.substr(line, found - line));
  };
  for (const char* name : {"李小龍李小龍李小龍李小龍李小龍", "अनुष्का", "مريم",
                           "👩‍👩‍👧❤️", "Z\u0351\u036Ba\u0334"}) {
    SessionView view = plain;
    view.state->players.x->name = name;
    EXPECT_EQ(clock_column(view), clock_column(plain)) << name;
  }
}

TEST(Picture, TheSidebarTellsEverythingAroundTheGame) {
  SessionView view = adas_view(state_after({0, 1}, {{}, TimeControl{180s, 2s}}));
  view.state->spectators = 3;
  view.state->offer = {Seat::o, OfferKind::draw};
  view.state->players.o = {.name = "Bo", .connected = false, .wins = 2, .claim_in = 50s};
  const GameScene scene{.log = {{Seat::o, "Bo", "back soon"}}};
  const std::string text = text_of(picture_of(view, usual_window, {}, scene, TimePoint(8s)));
  for (const char* part : {"2:52", "3:00", "2 wins", "away", "Your turn", "Claim the win in 42 s",
                           "Bo offers a draw", "3 watching", "Bo: back soon", "? help"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
}

TEST(Picture, TheInviteHasALineToItself) {
  EXPECT_THAT(text_of(picture_of(adas_view(waiting_state()))),
              testing::ContainsRegex("\n +connectn join example.org/K7M2QX +\n"));
}

TEST(Picture, AClickOnAColumnPicksIt) {
  const Canvas canvas = picture_of(adas_view(state_after({})));
  const Layout layout = lay_out(usual_window, {}, {});
  for (int column = 0; column < 7; ++column)
    EXPECT_EQ(canvas.target_at(layout.corner_of({2, column})), Key::picked(column));
  EXPECT_FALSE(canvas.target_at({layout.sidebar.x, 10}));
}

TEST(Picture, EveryScreenKeepsItsKeyLineInAnyWindow) {
  PreferenceStore preferences("/dev/null/none");
  Credentials credentials("/dev/null/keys");
  const Menu menu(preferences, credentials, "", theme_names);
  const proto::Record record = proto::make_record(game_after(quick_win), ada_and_bo());
  const proto::Rooms rooms{{proto::make_listed_room(game_after({}), ada_and_bo(), {})}};
  const std::vector<std::function<void(Canvas&)>> screens{
      [&](Canvas& it) { draw_menu(it, menu.items(), 8); },
      [&](Canvas& it) { draw_form(it, menu.items().front().form(), 7, LineEditor(), true); },
      [&](Canvas& it) { draw_lobby(it, example_server, rooms, 0); },
      [](Canvas& it) { draw_over_under(it, Guess::over, 10); },
      [&](Canvas& it) { draw_review(it, record, nullptr, {3}); },
      [](Canvas& it) { draw_game(it, adas_view(waiting_state()), {}, {}); },
      [](Canvas& it) { draw_game(it, adas_view(state_after(quick_win)), {}, {}); }};
  for (int width = smallest_window.width; width < 130; width += 29) {
    for (int height = smallest_window.height; height < 36; height += 6) {
      for (const auto& draw : screens) {
        Canvas canvas({width, height}, make_look(Theme::classic, {}));
        draw(canvas);
        ASSERT_THAT(canvas.line(height - 1), testing::ContainsRegex("q quit|q close|Esc back"))
            << text_of(canvas);
      }
    }
  }
}

}  // namespace
}  // namespace connectn::client::test
