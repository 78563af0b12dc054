package server

type auditor struct{ turn turn }
