#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/core/model/close_reason.hpp"
#include "server/core/model/ids.hpp"

/// Asio's types, for the few files of net/ that need them.
namespace connectn::server {

namespace asio = boost::asio;
using boost::system::error_code;

/// Naming the executor saves a type-erased one in every socket and operation.
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

inline CloseReason close_reason_for(const error_code& error) {
  const bool silent = error == asio::error::timed_out || error == asio::error::host_unreachable ||
                      error == asio::error::network_unreachable;
  return silent ? CloseReason::timed_out : CloseReason::reset;
}

}  // namespace connectn::server
