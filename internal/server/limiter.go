package server

import (
	"cmp"
	"io"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A request costs one token, and more if it or its answer is large. The time to verify a replay grows with its
// length, so this also limits the processor time that one address can use.
const (
	RequestBytesAToken  = 4 << 10
	answerBytesAToken   = 32 << 10
	bucketsAGeneration  = 16 << 10
	ipv6SubscriberWidth = 64 // bits; an internet provider gives one customer a whole /64
)

// Limiter is a rate limiter with a bucket of tokens for each sender. To bound its memory, it keeps the buckets in
// two maps. When the newer map is full, the older is dropped and the newer takes its place. A bucket moves to the
// newer map whenever it is used, so only idle senders are forgotten.
type Limiter struct {
	// Reserve, if set, is asked for another bucket when an address has used up its own. It may return nil.
	Reserve func(*Request) *rate.Limiter

	rate  rate.Limit
	burst int
	now   func() time.Time

	mutex        sync.Mutex
	newer, older map[string]*rate.Limiter
}

// NewLimiter takes a rate of 0 for no limit.
func NewLimiter(perSecond, burst int, now func() time.Time) *Limiter {
	l := &Limiter{rate: rate.Limit(perSecond), burst: burst, now: now}
	if perSecond == 0 {
		l.rate = rate.Inf
	}
	return l
}

// Guard makes each address pay for its requests to an endpoint, and for their answers.
func (l *Limiter) Guard(answer Endpoint) Endpoint {
	return func(r *Request) error {
		r.payer = l.payer(r.From)
		if l.Reserve != nil {
			r.payer.reserve = func() *rate.Limiter { return l.Reserve(r) }
		}
		if !r.payer.spend(1) {
			return ErrTooFast
		}
		return answer(r)
	}
}

func (l *Limiter) payer(address netip.Addr) *payer {
	return &payer{bucket: l.Bucket(Subscriber(address).String()), now: l.now}
}

// Subscriber returns the address by which a sender is limited. For IPv6 that is the start of their /64, since they
// can use any address in it.
func Subscriber(address netip.Addr) netip.Addr {
	if address.Is6() {
		return netip.PrefixFrom(address, ipv6SubscriberWidth).Masked().Addr()
	}
	return address
}

// Bucket returns the bucket for a sender, who may be named by any text, such as an address or a device.
func (l *Limiter) Bucket(sender string) *rate.Limiter {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	bucket := l.newer[sender]
	if bucket == nil {
		if bucket = l.older[sender]; bucket == nil {
			bucket = rate.NewLimiter(l.rate, l.burst)
		}
		if l.newer == nil || len(l.newer) == bucketsAGeneration {
			l.newer, l.older = map[string]*rate.Limiter{}, l.newer
		}
		l.newer[sender] = bucket
	}
	return bucket
}

// payer is the bucket from which a request's tokens are taken. It is nil for a request that has no rate limit.
type payer struct {
	bucket *rate.Limiter
	now    func() time.Time

	// reserve, if set, is asked once for another bucket when the first is empty. It may return nil.
	reserve func() *rate.Limiter
}

// spend takes the tokens if they are there.
func (p *payer) spend(tokens int) bool {
	if p.bucket.AllowN(p.now(), tokens) {
		return true
	}
	if p.reserve == nil {
		return false
	}
	p.bucket, p.reserve = cmp.Or(p.reserve(), p.bucket), nil
	return p.spend(tokens)
}

// chargeForAnswer takes tokens for an answer that has already been sent. If there are too few, the bucket goes
// below zero, and later requests are refused until it has refilled.
func (p *payer) chargeForAnswer(bytes int) {
	if p != nil {
		p.bucket.ReserveN(p.now(), min(bytes/answerBytesAToken, p.bucket.Burst()))
	}
}

// meter wraps a request's body so that reading it takes tokens. Reading fails with [ErrTooFast] when they run out.
func (p *payer) meter(body io.Reader) io.Reader {
	if p == nil {
		return body
	}
	return &meteredBody{body: body, payer: p}
}

type meteredBody struct {
	body   io.Reader
	payer  *payer
	unpaid int
}

func (m *meteredBody) Read(buffer []byte) (int, error) {
	n, err := m.body.Read(buffer)
	for m.unpaid += n; m.unpaid >= RequestBytesAToken; m.unpaid -= RequestBytesAToken {
		if !m.payer.spend(1) {
			return n, ErrTooFast
		}
	}
	return n, err
}
