# Neutral Spanish, with "tú". Written by a model; no native speaker has read it.
# Words kept throughout: partida (match), ronda, mando (pad), basura, pila (stack), tope, sombra (the piece's ghost),
# reserva (hold), caída suave and caída directa, manejo (handling), ayuda (assist), torneo (party), repetición (replay).
name: Español
english_name: Spanish
