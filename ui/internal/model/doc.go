// Package model is the app, but for its looks. It holds a [view.State], and is the
// only thing that changes it. Three things do:
//
//   - a snapshot from the device (follow.go);
//   - an action of the person's, through the table of handlers (handlers.go);
//   - the passing of time (tick.go).
//
// To draw, a front end calls [Model.Tick] and then [Model.Screen]. It hands what is
// pressed to [Model.Do]. A front end that drives the device by itself calls [Of].
package model
