// What is posted to ntfy and to a webhook, and to which URL.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "proto/messages/unicode.hpp"
#include "server/notify/ntfy_body.hpp"
#include "server/notify/receiver_url.hpp"
#include "server/notify/webhook_body.hpp"

namespace connectn::test::notification_forms {
namespace {

using nlohmann::json;
using server::ChannelPost;
using server::notify::ReceiverUrl;

TEST(ReceiverUrl, AnNtfyServerMayHaveAPathAndALastSlash) {
  for (const auto& [written, shown, target] : std::to_array<std::array<const char*, 3>>({
           {"http://192.168.1.5:2586", "http://192.168.1.5:2586", "/"},
           {"HTTPS://Ntfy.Example:443/", "https://ntfy.example", "/"},
           {"http://[fd00::1]:81/Push/", "http://[fd00::1]:81/Push", "/Push/"},
       })) {
    const ReceiverUrl url = ReceiverUrl::of_ntfy(written).value();
    EXPECT_EQ(url.server.text(), shown);
    EXPECT_EQ(url.target, target);
    EXPECT_EQ(url.authorization, "");
  }
}

TEST(ReceiverUrl, CredentialsBecomeAHeaderAndLeaveTheUrl) {
  for (const auto& [credentials, header] : std::to_array<std::array<std::string, 2>>({
           {"ada:pw", "Basic YWRhOnB3"},
           {":tk_1", "Basic OnRrXzE="},
           {"a:b%2Fc@d", "Basic YTpiL2NAZA=="},
       })) {
    const ReceiverUrl url = ReceiverUrl::of_ntfy("https://" + credentials + "@n.example").value();
    EXPECT_EQ(url.authorization, header);
    EXPECT_EQ(url.server.text(), "https://n.example");
  }
}

TEST(ReceiverUrl, AWebhookKeepsItsPathAndQueryAsWritten) {
  const ReceiverUrl url = ReceiverUrl::of_webhook("https://h.example/A/b./?thread_id=1&x").value();
  EXPECT_EQ(url.target, "/A/b./?thread_id=1&x");
  EXPECT_EQ(url.server.text(), "https://h.example");
  EXPECT_EQ(ReceiverUrl::of_webhook("http://h.example?key=1").value().target, "/?key=1");
}

TEST(ReceiverUrl, WhatHasNoOneReadingIsRefused) {
  for (const char* text :
       {"", "n.example", "tls://n.example", "ftp://n.example", "http://", "http://n.example:0",
        "http://n.example/a b", "http://n.example/a\r\nX: y", "http://n.example/#top",
        "http://tk_1@n.example", "http://a:100%@n.example", "http://a:b/c@n.example"}) {
    EXPECT_FALSE(ReceiverUrl::of_ntfy(text)) << text;
    EXPECT_FALSE(ReceiverUrl::of_webhook(text)) << text;
  }
  EXPECT_FALSE(ReceiverUrl::of_ntfy("http://n.example/?auth=secret"));
  EXPECT_FALSE(ReceiverUrl::of_ntfy("http://ada:12/34@n.example"));
}

TEST(NtfyBody, ATapOpensTheGameAndADeadlineIsUrgent) {
  server::Push push{"t", proto::AlertKind::your_turn, "Your turn", "棋士 \"*B*\"", "K7M2QX"};
  const auto body = [&](const std::optional<std::string>& page) {
    return json::parse(server::notify::ntfy_body(push, page));
  };
  EXPECT_EQ(body("http://10.0.0.5:6780/c4"), (json{{"topic", "t"},
                                                   {"title", "Your turn"},
                                                   {"message", "棋士 \"*B*\""},
                                                   {"click", "http://10.0.0.5:6780/c4/K7M2QX"}}));
  EXPECT_FALSE(body(std::nullopt).contains("click"));
  push.kind = proto::AlertKind::due_soon;
  EXPECT_EQ(body(std::nullopt).at("priority"), 4);
  push.room.reset();
  EXPECT_EQ(body("https://g.example").at("click"), "https://g.example/");
}

json posted(const ChannelPost& post) { return json::parse(server::notify::webhook_body(post)); }

std::string shown_for(const std::string& name) {
  return posted({{"By ", ChannelPost::UsersText{name}}}).at("content").get<std::string>().substr(3);
}

TEST(WebhookBody, HasTheFieldsOfAllThreeServices) {
  EXPECT_EQ(posted({{ChannelPost::UsersText{"R&D"}, " won: 1500 -> 1516."}}), json::parse(R"({
      "text": "R&amp;D won: 1500 -&gt; 1516.",
      "content": "R&D won: 1500 -> 1516.",
      "allowed_mentions": {"parse": []}})"));
}

TEST(WebhookBody, OrdinaryNamesAreUnchanged) {
  for (const char* name : {"Ada", "ada_b", "Mary-Jo O'Neil", "J. Smith Jr.", "Zoë (2)", "棋士",
                           "Cup #3", "Round 1: blitz!", "Tom & Jo", "🦊"}) {
    EXPECT_EQ(shown_for(name), name);
  }
}

TEST(WebhookBody, NoNameIsAMentionALinkOrFormatting) {
  for (const char* name : {"@everyone",
                           "@channel",
                           "@here",
                           "@all",
                           "@bob",
                           "<!channel>",
                           "<@U123>",
                           "<#C1|x>",
                           "[x](http://a.example)",
                           "http://a.example",
                           "www.a.example",
                           "a@b.example",
                           "`x`",
                           "**x**",
                           "_x_",
                           "a__b__c",
                           "~~x~~",
                           "~town-square",
                           "||x||",
                           ":tada:",
                           ";)",
                           "#general",
                           "# big",
                           "> quote",
                           "$x$",
                           "x\\",
                           "&commat;all",
                           "a\n@all"}) {
    const std::string shown = shown_for(name);
    EXPECT_EQ(shown.find_first_of("@<>[]`*_~|:;#$\\.\n"), std::string::npos) << shown;
    EXPECT_EQ(proto::count_code_points(shown), proto::count_code_points(name)) << shown;
  }
  EXPECT_EQ(shown_for("@everyone"), "＠everyone");
}

TEST(WebhookBody, ANameAtTheStartBeginsNoList) {
  for (const std::string name : {"- x", "+ x", "1. x", "1) x", "    x"}) {
    EXPECT_EQ(posted({{ChannelPost::UsersText{name}}}).at("text"), "\u2060" + name);
  }
}

TEST(WebhookBody, ALongPostIsCutToWhatDiscordTakes) {
  ChannelPost post;
  post.pieces.assign(500, ChannelPost::UsersText{"🦊🦊🦊"});
  const std::string content = posted(post).at("content");
  EXPECT_LE(2 * proto::count_code_points(content), 2000);
  EXPECT_TRUE(content.ends_with("🦊…"));
}

}  // namespace
}  // namespace connectn::test::notification_forms
