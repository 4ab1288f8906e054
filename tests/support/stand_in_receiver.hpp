#pragma once

#include <netinet/in.h>
#include <openssl/ssl.h>
#include <sys/socket.h>

#include <algorithm>
#include <condition_variable>
#include <csignal>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "tests/support/certificate.hpp"
#include "tests/support/descriptor.hpp"

namespace connectn::test {

/// Stands in for ntfy or a webhook on 127.0.0.1, and serves one connection at a time.
class StandInReceiver {
 public:
  struct Reply {
    enum class Then : std::uint8_t { read_on, close, send_for_ever };

    /// With no bytes, the receiver hangs.
    std::string bytes;
    Then then = Then::read_on;
  };

  struct Request {
    std::string header;
    std::string body;
    /// Connections count from 1.
    int connection = 0;
    /// The host name that the client gave in its TLS handshake.
    std::string tls_name;
  };

  /// Each of the `headers` ends in CR LF.
  static Reply answer(int status, const std::string& headers = "", const std::string& body = "") {
    return {"HTTP/1.1 " + std::to_string(status) + " Text\r\n" + headers +
            "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body};
  }

  /// It holds a port, but refuses every connection until `serve` is called.
  StandInReceiver() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    checked(bind(listener_.get(), generic, size), "bind");
    checked(getsockname(listener_.get(), generic, &size), "getsockname");
    port_ = ntohs(address.sin_port);
  }

  ~StandInReceiver() {
    const std::lock_guard lock(mutex_);
    shutdown(listener_.get(), SHUT_RDWR);
    if (peer_.get() >= 0) shutdown(peer_.get(), SHUT_RDWR);
    is_ending_ = true;
  }

  /// Gives the replies in order, and the last one to all further requests.
  void serve(std::vector<Reply> replies, const std::optional<Certificate>& certificate = {}) {
    replies_ = std::move(replies);
    if (certificate) {
      tls_.reset(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
      SSL_CTX_use_certificate_chain_file(tls_.get(), certificate->chain.c_str());
      SSL_CTX_use_PrivateKey_file(tls_.get(), certificate->key.c_str(), SSL_FILETYPE_PEM);
    }
    checked(listen(listener_.get(), SOMAXCONN), "listen");
    thread_ = std::jthread([this] { accept_all(); });
  }

  std::string url(const std::string& path = "",
                  const std::string& before_port = "http://127.0.0.1") const {
    return before_port + ':' + std::to_string(port_) + path;
  }

  /// All the requests so far, as soon as there are `at_least` so many.
  std::vector<Request> requests(std::size_t at_least = 0) {
    std::unique_lock lock(mutex_);
    if (!arrived_.wait_for(lock, default_patience, [&] { return requests_.size() >= at_least; })) {
      throw std::runtime_error("Only " + std::to_string(requests_.size()) + " requests came.");
    }
    return requests_;
  }

 private:
  void accept_all() {
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
    for (int connection = 1;; ++connection) {
      Descriptor peer(accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC));
      std::unique_lock lock(mutex_);
      if (peer.get() < 0 || is_ending_) return;
      peer_ = std::move(peer);
      lock.unlock();
      BIO* stream = BIO_new_socket(peer_.get(), BIO_NOCLOSE);
      if (tls_) stream = BIO_push(BIO_new_ssl(tls_.get(), 0), stream);
      while (answer_one(stream, connection)) {
      }
      BIO_free_all(stream);
      lock.lock();
      peer_.close();
    }
  }

  /// Returns whether the connection goes on.
  bool answer_one(BIO* stream, int connection) {
    const auto read_until = [&](std::string& text, auto is_whole) {
      for (char byte = 0; !is_whole() && BIO_read(stream, &byte, 1) == 1;) text += byte;
      return is_whole();
    };
    const auto write = [&](const std::string& bytes) {
      return BIO_write(stream, bytes.data(), static_cast<int>(bytes.size())) > 0;
    };

    Request request{.connection = connection};
    std::string& header = request.header;
    if (!read_until(header, [&] { return header.ends_with("\r\n\r\n"); })) return false;
    const std::string field = "Content-Length: ";
    const std::size_t length = std::stoul(header.substr(header.find(field) + field.size()));
    if (!read_until(request.body, [&] { return request.body.size() == length; })) return false;
    if (SSL* tls = nullptr; tls_ && BIO_get_ssl(stream, &tls) > 0) {
      const char* name = SSL_get_servername(tls, TLSEXT_NAMETYPE_host_name);
      request.tls_name = name != nullptr ? name : "";
    }

    const Reply& reply = note(std::move(request));
    write(reply.bytes);
    while (reply.then == Reply::Then::send_for_ever && write(std::string(4096, 'a'))) {
    }
    return reply.then == Reply::Then::read_on;
  }

  const Reply& note(Request request) {
    const std::lock_guard lock(mutex_);
    requests_.push_back(std::move(request));
    arrived_.notify_all();
    return replies_.at(std::min(requests_.size(), replies_.size()) - 1);
  }

  Descriptor listener_{checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket")};
  std::uint16_t port_ = 0;
  std::vector<Reply> replies_;
  std::shared_ptr<SSL_CTX> tls_;

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::vector<Request> requests_;
  Descriptor peer_;
  bool is_ending_ = false;
  std::jthread thread_;
};

}  // namespace connectn::test
