package link

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"sync"

	"github.com/quic-go/quic-go"
)

// The codes with which a QUIC connection is closed.
const (
	goodbye quic.ApplicationErrorCode = iota
	tooSlow
	brokeProtocol
)

// start runs the goroutines that do a Conn's waiting. It calls release when they have ended.
func (c *Conn) start(release func()) {
	c.outgoing, c.datagrams, c.messages = make(chan []byte, 16), make(chan []byte, 256), make(chan []byte, 256)
	c.wake, c.done = make(chan struct{}, 1), make(chan struct{})
	var pumps sync.WaitGroup
	for _, pump := range []func(){c.writeDatagrams, c.readDatagrams, c.writeMessages, c.readMessages} {
		pumps.Go(pump)
	}
	go func() {
		pumps.Wait()
		c.path.Detach()
		release()
		close(c.done)
	}()
}

func (c *Conn) writeDatagrams() {
	for {
		select {
		case data := <-c.outgoing:
			_ = c.quic.SendDatagram(data) // A datagram may be lost.
		case <-c.quic.Context().Done():
			return
		}
	}
}

func (c *Conn) readDatagrams() {
	for {
		data, err := c.quic.ReceiveDatagram(c.quic.Context())
		if err != nil {
			return
		}
		c.path.Heard()
		if len(data) <= maxDatagram {
			pushOut(c.datagrams, data)
		}
	}
}

func (c *Conn) writeMessages() {
	for {
		select {
		case <-c.wake:
		case <-c.quic.Context().Done():
			return
		}
		c.mu.Lock()
		batch, closing := c.unsent, errors.Is(c.err, ErrClosed)
		c.unsent = nil
		c.mu.Unlock()
		if _, err := c.stream.Write(batch); err != nil {
			c.end(whyEnded(err))
			return
		}
		c.mu.Lock()
		c.backlog -= len(batch)
		c.mu.Unlock()
		if closing {
			// The other side hangs up when it has read to the end, which tells us that it has everything.
			_ = c.stream.Close()
			return
		}
	}
}

func (c *Conn) readMessages() {
	defer close(c.messages)
	from := bufio.NewReader(c.stream)
	for {
		message, err := readMessage(from, maxMessage)
		if err != nil {
			c.end(whyEnded(err))
			return
		}
		c.path.Heard()
		select {
		case c.messages <- message:
		case <-c.quic.Context().Done():
			c.end(whyEnded(context.Cause(c.quic.Context())))
			return
		}
	}
}

// end hangs up. The first reason given is the one that stands.
func (c *Conn) end(why error) {
	c.setErr(why)
	code := goodbye
	switch why := c.Err(); {
	case errors.Is(why, ErrTooSlow):
		code = tooSlow
	case errors.Is(why, ErrProtocol):
		code = brokeProtocol
	}
	_ = c.quic.CloseWithError(code, "")
}

func whyEnded(err error) error {
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok {
		switch closed.ErrorCode {
		case tooSlow:
			return ErrTooSlow
		case brokeProtocol:
			return ErrProtocol
		}
		return ErrLeft
	}
	_, reset := errors.AsType[*quic.StreamError](err)
	switch {
	case errors.Is(err, io.EOF):
		return ErrLeft
	case reset, errors.Is(err, ErrProtocol), errors.Is(err, io.ErrUnexpectedEOF):
		return ErrProtocol
	}
	return ErrLost
}

func appendMessage(to, message []byte) []byte {
	return append(binary.BigEndian.AppendUint16(to, uint16(len(message))), message...)
}

func readMessage(from io.Reader, limit int) ([]byte, error) {
	var head [sizeBytes]byte
	if _, err := io.ReadFull(from, head[:]); err != nil {
		return nil, err
	}
	size := int(binary.BigEndian.Uint16(head[:]))
	if size > limit {
		return nil, ErrProtocol
	}
	message := make([]byte, size)
	_, err := io.ReadFull(from, message)
	return message, err
}
