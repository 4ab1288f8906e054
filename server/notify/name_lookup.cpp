#include "server/notify/name_lookup.hpp"

#include <netdb.h>

#include <condition_variable>
#include <cstring>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace connectn::server::notify {
namespace {

NameLookup::Result ask_resolver(const std::string& host, std::uint16_t port) {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &first);
  if (error != 0) return std::unexpected(gai_strerror(error));
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(first, freeaddrinfo);
  std::vector<boost::asio::ip::tcp::endpoint> endpoints;
  for (const addrinfo* entry = first; entry != nullptr; entry = entry->ai_next) {
    std::memcpy(endpoints.emplace_back().data(), entry->ai_addr, entry->ai_addrlen);
  }
  return endpoints;
}

}  // namespace

struct NameLookup::Question {
  std::mutex mutex;
  std::condition_variable_any answered;
  std::optional<Result> answer;
};

NameLookup::Result NameLookup::find(Millis timeout, const std::stop_token& stop) {
  if (!open_question_) {
    auto question = std::make_shared<Question>();
    std::thread([question, host = host_, port = port_] {
      Result answer = ask_resolver(host, port);
      const std::lock_guard lock(question->mutex);
      question->answer = std::move(answer);
      question->answered.notify_all();
    }).detach();
    open_question_ = std::move(question);
  }
  const std::shared_ptr<Question> question = open_question_;
  std::unique_lock lock(question->mutex);
  const auto has_answer = [&] { return question->answer.has_value(); };
  if (!question->answered.wait_for(lock, stop, timeout, has_answer)) {
    return std::unexpected("The resolver timed out");
  }
  open_question_.reset();
  return *std::move(question->answer);
}

}  // namespace connectn::server::notify
