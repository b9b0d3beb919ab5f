<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name>splitgui</name>
    <message numerus="yes">
      <source>You won %n crown(s)!</source>
      <translation>
        <numerusform>You won %n crown!</numerusform>
        <numerusform>You won %n crowns!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You earned %n badge(s)!</source>
      <translation>
        <numerusform>You earned %n badge!</numerusform>
        <numerusform>You earned %n badges!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Score %n point(s) or more.</source>
      <translation>
        <numerusform>Score %n point or more.</numerusform>
        <numerusform>Score %n points or more.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} needs %n point(s)</source>
      <translation>
        <numerusform>{name} needs %n point</numerusform>
        <numerusform>{name} needs %n points</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The highest score is %n point(s).</source>
      <translation>
        <numerusform>The highest score is %n point.</numerusform>
        <numerusform>The highest score is %n points.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s)</source>
      <translation>
        <numerusform>{name}: %n point</numerusform>
        <numerusform>{name}: %n points</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} needed %n more point(s).</source>
      <translation>
        <numerusform>{name} needed %n more point.</numerusform>
        <numerusform>{name} needed %n more points.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your best moment: in round {round} you gained %n point(s).</source>
      <translation>
        <numerusform>Your best moment: in round {round} you gained %n point.</numerusform>
        <numerusform>Your best moment: in round {round} you gained %n points.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>End with %n card(s) or more.</source>
      <translation>
        <numerusform>End with %n card or more.</numerusform>
        <numerusform>End with %n cards or more.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Be the one with the most in %n different column(s).</source>
      <translation>
        <numerusform>Be the one with the most in %n column.</numerusform>
        <numerusform>Be the one with the most in %n different columns.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) in the deck</source>
      <translation>
        <numerusform>%n card in the deck</numerusform>
        <numerusform>%n cards in the deck</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n joker(s)</source>
      <translation>
        <numerusform>%n joker</numerusform>
        <numerusform>%n jokers</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} puts %n joker(s) in column {number}.</source>
      <translation>
        <numerusform>{name} puts %n joker in column {number}.</numerusform>
        <numerusform>{name} puts %n jokers in column {number}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>End with %n point(s) in the zone on your left.</source>
      <translation>
        <numerusform>End with %n point in the zone on your left.</numerusform>
        <numerusform>End with %n points in the zone on your left.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>End with %n point(s) in the zone on your right.</source>
      <translation>
        <numerusform>End with %n point in the zone on your right.</numerusform>
        <numerusform>End with %n points in the zone on your right.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>End with %n point(s) in each of your two zones.</source>
      <translation>
        <numerusform>End with %n point in each of your two zones.</numerusform>
        <numerusform>End with %n points in each of your two zones.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Meet %n objective(s) in your two zones.</source>
      <translation>
        <numerusform>Meet %n objective in your two zones.</numerusform>
        <numerusform>Meet %n objectives in your two zones.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Zone {zone}: %n point(s).</source>
      <translation>
        <numerusform>Zone {zone}: %n point.</numerusform>
        <numerusform>Zone {zone}: %n points.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>And %n more change(s). Your score goes from {then} to {now}.</source>
      <translation>
        <numerusform>And %n more change. Your score goes from {then} to {now}.</numerusform>
        <numerusform>And %n more changes. Your score goes from {then} to {now}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>And %n more change(s).</source>
      <translation>
        <numerusform>And %n more change.</numerusform>
        <numerusform>And %n more changes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Exactly %n value(s)</source>
      <translation>
        <numerusform>Exactly %n value</numerusform>
        <numerusform>Exactly %n values</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Exactly %n colour(s)</source>
      <translation>
        <numerusform>Exactly %n colour</numerusform>
        <numerusform>Exactly %n colours</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) or more</source>
      <translation>
        <numerusform>%n card or more</numerusform>
        <numerusform>%n cards or more</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{objective}: %n point(s). {rule}</source>
      <translation>
        <numerusform>{objective}: %n point. {rule}</numerusform>
        <numerusform>{objective}: %n points. {rule}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>won {wins} of %n game(s)</source>
      <translation>
        <numerusform>won {wins} of %n game</numerusform>
        <numerusform>won {wins} of %n games</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n player</numerusform>
        <numerusform>%n players</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{gift}: yours after %n more game(s).</source>
      <translation>
        <numerusform>{gift}: yours after %n more game.</numerusform>
        <numerusform>{gift}: yours after %n more games.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) to solve</source>
      <translation>
        <numerusform>%n puzzle to solve</numerusform>
        <numerusform>%n puzzles to solve</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>room for %n more</source>
      <translation>
        <numerusform>room for %n more</numerusform>
        <numerusform>room for %n more</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n second(s)</source>
      <translation>
        <numerusform>%n second</numerusform>
        <numerusform>%n seconds</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Press + or − for a head start. About %n point(s) suit a beginner.</source>
      <translation>
        <numerusform>Press + or − for a head start. About %n point suits a beginner.</numerusform>
        <numerusform>Press + or − for a head start. About %n points suit a beginner.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{game} needs %n more player(s).</source>
      <translation>
        <numerusform>{game} needs %n more player.</numerusform>
        <numerusform>{game} needs %n more players.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{game} has room for only %n player(s).</source>
      <translation>
        <numerusform>{game} has room for only %n player.</numerusform>
        <numerusform>{game} has room for only %n players.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n point(s)</source>
      <translation>
        <numerusform>%n point</numerusform>
        <numerusform>%n points</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} has left. A bot takes over in %n second(s).</source>
      <translation>
        <numerusform>{name} has left. A bot takes over in %n second.</numerusform>
        <numerusform>{name} has left. A bot takes over in %n seconds.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} has no connection. A bot takes over in %n second(s).</source>
      <translation>
        <numerusform>{name} has no connection. A bot takes over in %n second.</numerusform>
        <numerusform>{name} has no connection. A bot takes over in %n seconds.</numerusform>
      </translation>
    </message>
  </context>
</TS>
