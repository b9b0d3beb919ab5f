<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
  <context>
    <name>splitgui</name>
    <message>
      <source>{game} has no expert to ask</source>
      <translation>voor {game} is er geen expert</translation>
    </message>
    <message>
      <source>there is no bot “{name}”; choose from {levels}</source>
      <translation>er is geen bot ‘{name}’; kies uit {levels}</translation>
    </message>
    <message>
      <source>line {number}: {why}</source>
      <translation>regel {number}: {why}</translation>
    </message>
    <message>
      <source>there is no seat {seat}</source>
      <translation>er is geen plek {seat}</translation>
    </message>
    <message>
      <source>there are more bots than seats</source>
      <translation>er zijn meer bots dan plekken</translation>
    </message>
    <message>
      <source>a team is two or more different seats, with at least one seat outside it</source>
      <translation>een team is twee of meer verschillende plaatsen, met minstens één plaats erbuiten</translation>
    </message>
    <message>
      <source>{file} holds {game} for {seats} seats</source>
      <translation>{file} bevat {game} voor {seats} spelers</translation>
    </message>
    <message>
      <source>the game has moved to {address}, and goes on there</source>
      <translation>het potje is verhuisd naar {address} en gaat daar verder</translation>
    </message>
    <message>
      <source>it is larger than 1 MB</source>
      <translation>het is groter dan 1 MB</translation>
    </message>
    <message>
      <source>it is nested more than {limit} levels deep</source>
      <translation>het is meer dan {limit} niveaus diep genest</translation>
    </message>
    <message>
      <source>a field is missing or wrong ({detail})</source>
      <translation>een veld ontbreekt of klopt niet ({detail})</translation>
    </message>
    <message>
      <source>it is empty</source>
      <translation>het is leeg</translation>
    </message>
    <message>
      <source>it is cut short</source>
      <translation>het is onvolledig</translation>
    </message>
    <message>
      <source>it is not text in UTF-8 or UTF-16</source>
      <translation>het is geen tekst in UTF-8 of UTF-16</translation>
    </message>
    <message>
      <source>it is not valid JSON ({detail})</source>
      <translation>het is geen geldige JSON ({detail})</translation>
    </message>
    <message>
      <source>it comes from a newer splitgui (format {version}); update to open it</source>
      <translation>het komt uit een nieuwere splitgui (formaat {version}); werk het programma bij om het te openen</translation>
    </message>
    <message>
      <source>the family rule “{rule}” does not suit this table</source>
      <translation>de huisregel ‘{rule}’ past niet bij deze tafel</translation>
    </message>
    <message>
      <source>a head start is from 0 to 99 points, for each seat</source>
      <translation>een voorsprong is 0 tot 99 punten, voor elke plaats</translation>
    </message>
    <message>
      <source>the game is already over</source>
      <translation>het potje is al afgelopen</translation>
    </message>
    <message>
      <source>this seat has nothing to decide now</source>
      <translation>deze speler hoeft nu niets te kiezen</translation>
    </message>
    <message>
      <source>step {step} comes after the end of the game</source>
      <translation>stap {step} komt na het einde van het potje</translation>
    </message>
    <message>
      <source>step {step} does not have one entry for each seat</source>
      <translation>stap {step} heeft niet voor elke plek één waarde</translation>
    </message>
    <message>
      <source>the move is missing</source>
      <translation>de zet ontbreekt</translation>
    </message>
    <message>
      <source>step {step}, seat {seat}: {why}</source>
      <translation>stap {step}, plek {seat}: {why}</translation>
    </message>
    <message>
      <source>{game} is for {fewest} to {most} players, not {seats}</source>
      <translation>{game} is voor {fewest} tot {most} spelers, niet voor {seats}</translation>
    </message>
    <message>
      <source>the moves differ from the ones that were shown</source>
      <translation>de zetten zijn anders dan de zetten die te zien waren</translation>
    </message>
    <message>
      <source>it names other cards than that seat can have seen</source>
      <translation>er staan andere kaarten in dan die speler gezien kan hebben</translation>
    </message>
    <message>
      <source>the cards differ from the ones that were seen</source>
      <translation>de kaarten zijn anders dan de kaarten die te zien waren</translation>
    </message>
    <message>
      <source>it is not a splitgui game record</source>
      <translation>het is geen opgeslagen spel van splitgui</translation>
    </message>
    <message>
      <source>a record with family rules must have version 2</source>
      <translation>een potje met huisregels moet versie 2 hebben</translation>
    </message>
    <message>
      <source>there is no game called “{name}”</source>
      <translation>er is geen spel dat ‘{name}’ heet</translation>
    </message>
    <message>
      <source>The table is too busy to let you in. Try again in a minute.</source>
      <translation>De tafel heeft het te druk om je binnen te laten. Probeer het over een minuut opnieuw.</translation>
    </message>
    <message>
      <source>This game cannot be carried on: {reason}.</source>
      <translation>Dit potje kan niet verder: {reason}.</translation>
    </message>
    <message>
      <source>The connection to the table was lost.</source>
      <translation>De verbinding met de tafel is verbroken.</translation>
    </message>
    <message>
      <source>That computer cannot take the table. The game goes on here.</source>
      <translation>Die computer kan de tafel niet overnemen. Het potje gaat hier verder.</translation>
    </message>
    <message>
      <source>that game is not being played</source>
      <translation>dat spel wordt niet gespeeld</translation>
    </message>
    <message>
      <source>The game is moving to another computer. One moment…</source>
      <translation>Het potje verhuist naar een andere computer. Even geduld…</translation>
    </message>
    <message>
      <source>That seat is no longer free, or that person has left.</source>
      <translation>Die plek is niet meer vrij, of die persoon is weg.</translation>
    </message>
    <message>
      <source>That person must update splitgui to sit down during a game.</source>
      <translation>Die persoon moet splitgui bijwerken om tijdens een potje aan te schuiven.</translation>
    </message>
    <message>
      <source>The table is full. You can still watch.</source>
      <translation>De tafel is vol. Je kunt wel meekijken.</translation>
    </message>
    <message>
      <source>The host sent something that makes no sense.</source>
      <translation>De spelleider stuurde iets onbegrijpelijks.</translation>
    </message>
    <message>
      <source>The new host's game is not the one that you were playing: {reason}. Join again to play on there anyway.</source>
      <translation>Het potje van de nieuwe spelleider is niet het potje dat jij speelde: {reason}. Doe opnieuw mee om daar toch verder te spelen.</translation>
    </message>
    <message>
      <source>You no longer have a seat at this table.</source>
      <translation>Je hebt geen plek meer aan deze tafel.</translation>
    </message>
    <message>
      <source>Your seat has passed to another device or person. You can still watch.</source>
      <translation>Je plek is naar een ander apparaat of iemand anders gegaan. Je kunt wel meekijken.</translation>
    </message>
    <message>
      <source>The host has put the game aside. It waits for you under Continue.</source>
      <translation>De spelleider heeft het potje opzijgelegd. Het wacht op je bij ‘Verder spelen’.</translation>
    </message>
    <message>
      <source>That password is wrong.</source>
      <translation>Dat wachtwoord klopt niet.</translation>
    </message>
    <message>
      <source>This table needs a password.</source>
      <translation>Voor deze tafel is een wachtwoord nodig.</translation>
    </message>
    <message>
      <source>The new host cannot accept what this computer remembers of the game: {reason}. Join again to play on there anyway.</source>
      <translation>Wat deze computer nog van het potje weet, klopt volgens de nieuwe spelleider niet: {reason}. Doe opnieuw mee om daar toch verder te spelen.</translation>
    </message>
    <message>
      <source>The game has already started. You can still watch.</source>
      <translation>Het potje is al begonnen. Je kunt wel meekijken.</translation>
    </message>
    <message>
      <source>There is no room for more spectators.</source>
      <translation>Er is geen plek voor meer toeschouwers.</translation>
    </message>
    <message>
      <source>The host has removed you from the table.</source>
      <translation>De spelleider heeft je van tafel gestuurd.</translation>
    </message>
    <message>
      <source>You have joined this table from another window.</source>
      <translation>Je doet nu vanuit een ander venster mee aan deze tafel.</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <translation>De spelleider heeft de tafel gesloten.</translation>
    </message>
    <message>
      <source>The host has put the game aside.</source>
      <translation>De spelleider heeft het potje opzijgelegd.</translation>
    </message>
    <message>
      <source>The answer was no.</source>
      <translation>Het antwoord was nee.</translation>
    </message>
    <message>
      <source>The host has a newer splitgui. Update yours to join.</source>
      <translation>De spelleider heeft een nieuwere splitgui. Werk die van jou bij om mee te doen.</translation>
    </message>
    <message>
      <source>The host has an older splitgui and must update it.</source>
      <translation>De spelleider heeft een oudere splitgui en moet die bijwerken.</translation>
    </message>
    <message>
      <source>The table has moved to the other computer, and the game goes on there.</source>
      <translation>De tafel is naar de andere computer verhuisd. Het potje gaat daar verder.</translation>
    </message>
    <message>
      <source>the key is damaged</source>
      <translation>de sleutel is beschadigd</translation>
    </message>
    <message>
      <source>Cannot open port {port}: {detail}</source>
      <translation>Kan poort {port} niet openen: {detail}</translation>
    </message>
    <message>
      <source>“{text}” is not an address. One looks like 192.168.1.20.</source>
      <translation>‘{text}’ is geen adres. Een adres ziet eruit als 192.168.1.20.</translation>
    </message>
    <message>
      <source>“{text}” is not a port. A port is a number from 1 to 65535.</source>
      <translation>‘{text}’ is geen poort. Een poort is een getal van 1 tot 65535.</translation>
    </message>
    <message>
      <source>Something answers at {address}, but it is not this table. Check the address on the host's screen.</source>
      <translation>Op {address} antwoordt iets, maar het is niet deze tafel. Controleer het adres op het scherm van de spelleider.</translation>
    </message>
    <message>
      <source>No computer is called {address}. Try the numbers on the host's screen.</source>
      <translation>Er is geen computer die {address} heet. Probeer de cijfers op het scherm van de spelleider.</translation>
    </message>
    <message>
      <source>The connection to {address} was refused. Check that the table is open, that the address is right, and that the host's firewall allows splitgui.</source>
      <translation>De verbinding met {address} is geweigerd. Controleer of de tafel open is, of het adres klopt en of de firewall van de spelleider splitgui toelaat.</translation>
    </message>
    <message>
      <source>{address} cannot be reached. Check that you are both on the same network, and allow splitgui in System Settings, under Privacy &amp; Security, Local Network.</source>
      <translation>{address} is niet te bereiken. Controleer of jullie op hetzelfde netwerk zitten, en sta splitgui toe in Systeeminstellingen, bij Privacy en beveiliging, Lokaal netwerk.</translation>
    </message>
    <message>
      <source>There is no answer from {address}. Check that you are both on the same network, and that the host's firewall allows splitgui.</source>
      <translation>Er komt geen antwoord van {address}. Controleer of jullie op hetzelfde netwerk zitten en of de firewall van de spelleider splitgui toelaat.</translation>
    </message>
    <message>
      <source>SPLITGUI_INTERFACES must list IP addresses, not “{text}”.</source>
      <translation>In SPLITGUI_INTERFACES horen IP-adressen, niet ‘{text}’.</translation>
    </message>
    <message>
      <source>Chance of winning, round by round</source>
      <translation>Kans om te winnen, ronde voor ronde</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Einde</translation>
    </message>
    <message>
      <source>This rule is ours, not the publisher's. You choose it when you sit down.</source>
      <translation>Deze regel is van ons, niet van de uitgever. Je kiest hem als je aan tafel gaat.</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>Voorsprong</translation>
    </message>
    <message>
      <source>A player begins with some points, which are added to their score. “Make it fair” works them out from your earlier games.</source>
      <translation>Een speler begint met een aantal punten, die bij de score worden opgeteld. ‘Maak het eerlijk’ berekent ze uit jullie eerdere potjes.</translation>
    </message>
    <message>
      <source>Together against the animals</source>
      <translation>Samen tegen de dieren</translation>
    </message>
    <message>
      <source>The people are a team, and see each other's cards. You win if each of you ends with more points than every animal.</source>
      <translation>De mensen zijn een team en zien elkaars kaarten. Jullie winnen als ieder van jullie eindigt met meer punten dan elk dier.</translation>
    </message>
    <message>
      <source>Nothing goes to waste</source>
      <translation>Niets gaat verloren</translation>
    </message>
    <message>
      <source>With two players, a single card that you both pick goes to whoever has fewer points. If you are level, it goes to the one who did not split.</source>
      <translation>Met twee spelers gaat een losse kaart die jullie allebei kiezen naar wie de minste punten heeft. Staan jullie gelijk, dan gaat hij naar wie niet heeft verdeeld.</translation>
    </message>
    <message>
      <source>{fewest} to {most} players</source>
      <translation>{fewest} tot {most} spelers</translation>
    </message>
    <message>
      <source>All by myself</source>
      <translation>Helemaal zelf</translation>
    </message>
    <message>
      <source>Win without a hint or taking a move back.</source>
      <translation>Win zonder tip en zonder een zet terug te nemen.</translation>
    </message>
    <message>
      <source>Game night</source>
      <translation>Spelletjesavond</translation>
    </message>
    <message>
      <source>Play with another person.</source>
      <translation>Speel met iemand anders.</translation>
    </message>
    <message>
      <source>Up to date</source>
      <translation>Bij de tijd</translation>
    </message>
    <message>
      <source>Play today's deal.</source>
      <translation>Speel het spel van de dag.</translation>
    </message>
    <message>
      <source>Five crowns</source>
      <translation>Vijf kronen</translation>
    </message>
    <message>
      <source>Beat five characters at one game.</source>
      <translation>Versla vijf dieren in één van de spellen.</translation>
    </message>
    <message>
      <source>Eggshell</source>
      <translation>Eierdop</translation>
    </message>
    <message>
      <source>Bunny ears</source>
      <translation>Konijnenoren</translation>
    </message>
    <message>
      <source>Woolly hat</source>
      <translation>Muts</translation>
    </message>
    <message>
      <source>Party hat</source>
      <translation>Feesthoed</translation>
    </message>
    <message>
      <source>Top hat</source>
      <translation>Hoge hoed</translation>
    </message>
    <message>
      <source>Water lily</source>
      <translation>Waterlelie</translation>
    </message>
    <message>
      <source>Viking helmet</source>
      <translation>Vikinghelm</translation>
    </message>
    <message>
      <source>Straw hat</source>
      <translation>Strohoed</translation>
    </message>
    <message>
      <source>Pirate hat</source>
      <translation>Piratenhoed</translation>
    </message>
    <message>
      <source>Wizard's hat</source>
      <translation>Toverhoed</translation>
    </message>
    <message>
      <source>Hearts</source>
      <translation>Hartjes</translation>
    </message>
    <message>
      <source>Moonlight</source>
      <translation>Maanlicht</translation>
    </message>
    <message>
      <source>Lightning</source>
      <translation>Bliksem</translation>
    </message>
    <message>
      <source>Blossom</source>
      <translation>Bloesem</translation>
    </message>
    <message>
      <source>Royal</source>
      <translation>Koninklijk</translation>
    </message>
    <message>
      <source>Meadow</source>
      <translation>Weide</translation>
    </message>
    <message>
      <source>Deep sea</source>
      <translation>Diepzee</translation>
    </message>
    <message>
      <source>Autumn</source>
      <translation>Herfst</translation>
    </message>
    <message>
      <source>Starry sky</source>
      <translation>Sterrenhemel</translation>
    </message>
    <message>
      <source>Palace</source>
      <translation>Paleis</translation>
    </message>
    <message>
      <source>Gold star</source>
      <translation>Gouden ster</translation>
    </message>
    <message>
      <source>Silver star</source>
      <translation>Zilveren ster</translation>
    </message>
    <message>
      <source>Gift: {name}</source>
      <translation>Cadeau: {name}</translation>
    </message>
    <message>
      <source>Crown: {name}</source>
      <translation>Kroon van {name}</translation>
    </message>
    <message>
      <source>You get a new hat!</source>
      <translation>Je krijgt een nieuwe hoed!</translation>
    </message>
    <message>
      <source>You get a new card back!</source>
      <translation>Je kaarten krijgen een nieuwe achterkant!</translation>
    </message>
    <message>
      <source>You get a new table cloth!</source>
      <translation>Je krijgt een nieuw tafelkleed!</translation>
    </message>
    <message>
      <source>You beat {names}: a crown!</source>
      <translation>Je hebt {names} verslagen: een kroon!</translation>
    </message>
    <message numerus="yes">
      <source>You won %n crown(s)!</source>
      <translation>
        <numerusform>Je hebt %n kroon gewonnen!</numerusform>
        <numerusform>Je hebt %n kronen gewonnen!</numerusform>
      </translation>
    </message>
    <message>
      <source>Your new badge: {badge}</source>
      <translation>Jouw nieuwe medaille: {badge}</translation>
    </message>
    <message numerus="yes">
      <source>You earned %n badge(s)!</source>
      <translation>
        <numerusform>Je hebt %n medaille verdiend!</numerusform>
        <numerusform>Je hebt %n medailles verdiend!</numerusform>
      </translation>
    </message>
    <message>
      <source>Your best score yet!</source>
      <translation>Je beste score tot nu toe!</translation>
    </message>
    <message>
      <source>You are getting stronger!</source>
      <translation>Je wordt sterker!</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>Pip</source>
      <translation>Pip</translation>
    </message>
    <message>
      <source>Mila</source>
      <translation>Mila</translation>
    </message>
    <message>
      <source>Otto</source>
      <translation>Otto</translation>
    </message>
    <message>
      <source>Nora</source>
      <translation>Noor</translation>
    </message>
    <message>
      <source>Felix</source>
      <translation>Finn</translation>
    </message>
    <message>
      <source>Vera</source>
      <translation>Vera</translation>
    </message>
    <message>
      <source>Leo</source>
      <translation>Lucas</translation>
    </message>
    <message>
      <source>Sasha</source>
      <translation>Sem</translation>
    </message>
    <message>
      <source>Rita</source>
      <translation>Rita</translation>
    </message>
    <message>
      <source>Hugo</source>
      <translation>Hugo</translation>
    </message>
    <message>
      <source>Robot</source>
      <translation>Robot</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Speler</translation>
    </message>
    <message>
      <source>Strength {rung} of {rungs}</source>
      <translation>Niveau {rung} van {rungs}</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Gokt maar wat</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Makkelijk</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normaal</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Expert</translation>
    </message>
    <message>
      <source>The team wins!</source>
      <translation>Het team wint!</translation>
    </message>
    <message>
      <source>The animals win!</source>
      <translation>De dieren winnen!</translation>
    </message>
    <message numerus="yes">
      <source>Score %n point(s) or more.</source>
      <translation>
        <numerusform>Haal %n punt of meer.</numerusform>
        <numerusform>Haal %n punten of meer.</numerusform>
      </translation>
    </message>
    <message>
      <source>Come from behind, and end with the highest score.</source>
      <translation>Haal je achterstand in, en eindig met de hoogste score.</translation>
    </message>
    <message>
      <source>Head start: {names}</source>
      <translation>Voorsprong: {names}</translation>
    </message>
    <message>
      <source>You did it!</source>
      <translation>Gelukt!</translation>
    </message>
    <message>
      <source>Not yet: {have} of {need}</source>
      <translation>Nog niet: {have} van {need}</translation>
    </message>
    <message>
      <source>Keep my choice</source>
      <translation>Keuze houden</translation>
    </message>
    <message>
      <source>Everyone look!</source>
      <translation>Allemaal kijken!</translation>
    </message>
    <message>
      <source>Everyone has picked!</source>
      <translation>Iedereen heeft gekozen!</translation>
    </message>
    <message>
      <source>Show the cards</source>
      <translation>Laat de kaarten zien</translation>
    </message>
    <message>
      <source>That is me</source>
      <translation>Dat ben ik</translation>
    </message>
    <message>
      <source>Next: {name}</source>
      <translation>Aan de beurt: {name}</translation>
    </message>
    <message>
      <source>Everyone else, please look away.</source>
      <translation>De anderen kijken even weg.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Terugnemen</translation>
    </message>
    <message>
      <source>{name}: change my choice</source>
      <translation>{name}: ik kies toch anders</translation>
    </message>
    <message>
      <source>You win if each of you ends ahead of every animal.</source>
      <translation>Jullie winnen als ieder van jullie vóór alle dieren eindigt.</translation>
    </message>
    <message numerus="yes">
      <source>{name} needs %n point(s)</source>
      <translation>
        <numerusform>{name} nog %n punt</numerusform>
        <numerusform>{name} nog %n punten</numerusform>
      </translation>
    </message>
    <message>
      <source>To beat the animals: {names}</source>
      <translation>Om de dieren te verslaan: {names}</translation>
    </message>
    <message>
      <source>The whole team is ahead!</source>
      <translation>Het hele team staat voor!</translation>
    </message>
    <message>
      <source>Peep! Did I win?</source>
      <translation>Piep! Heb ik gewonnen?</translation>
    </message>
    <message>
      <source>Again, again!</source>
      <translation>Nog eens, nog eens!</translation>
    </message>
    <message>
      <source>Ooh, shiny!</source>
      <translation>Ooh, dat glimt!</translation>
    </message>
    <message>
      <source>Where did they go?</source>
      <translation>Waar zijn ze heen?</translation>
    </message>
    <message>
      <source>Peep! Bump!</source>
      <translation>Piep! Boem!</translation>
    </message>
    <message>
      <source>I could hop all day!</source>
      <translation>Ik spring een gat in de lucht!</translation>
    </message>
    <message>
      <source>You were so quick!</source>
      <translation>Wat was jij snel!</translation>
    </message>
    <message>
      <source>Hop, hop, hooray!</source>
      <translation>Hop, hop, hoera!</translation>
    </message>
    <message>
      <source>My poor ears!</source>
      <translation>Mijn arme oren!</translation>
    </message>
    <message>
      <source>Oh! You too?</source>
      <translation>O! Jij ook?</translation>
    </message>
    <message>
      <source>That calls for honey.</source>
      <translation>Dat vraagt om honing.</translation>
    </message>
    <message>
      <source>Good game. Nap time!</source>
      <translation>Leuk potje. Nu een dutje!</translation>
    </message>
    <message>
      <source>Big is beautiful.</source>
      <translation>Lekker groot.</translation>
    </message>
    <message>
      <source>Grumble, grumble.</source>
      <translation>Brom, brom.</translation>
    </message>
    <message>
      <source>Paws off, please!</source>
      <translation>Pootjes thuis, graag!</translation>
    </message>
    <message>
      <source>Little me? Really?</source>
      <translation>Ik? Echt waar?</translation>
    </message>
    <message>
      <source>I liked it anyway.</source>
      <translation>Ik vond het toch leuk.</translation>
    </message>
    <message>
      <source>Every crumb counts.</source>
      <translation>Elke kruimel telt.</translation>
    </message>
    <message>
      <source>Eek, my crumbs!</source>
      <translation>Iek, mijn kruimels!</translation>
    </message>
    <message>
      <source>Oh, sorry!</source>
      <translation>O, sorry!</translation>
    </message>
    <message>
      <source>Purr. As planned.</source>
      <translation>Prr. Zoals gepland.</translation>
    </message>
    <message>
      <source>I have eight lives left.</source>
      <translation>Ik heb nog acht levens.</translation>
    </message>
    <message>
      <source>For my collection!</source>
      <translation>Voor mijn verzameling!</translation>
    </message>
    <message>
      <source>That ruffled my fur.</source>
      <translation>Mijn haren staan overeind.</translation>
    </message>
    <message>
      <source>I saw it first!</source>
      <translation>Ik zag het eerst!</translation>
    </message>
    <message>
      <source>What a splash!</source>
      <translation>Wat een plons!</translation>
    </message>
    <message>
      <source>Back to my pond.</source>
      <translation>Terug naar mijn vijver.</translation>
    </message>
    <message>
      <source>Caught it!</source>
      <translation>Hap, gevangen!</translation>
    </message>
    <message>
      <source>That one got away.</source>
      <translation>Die is ontsnapt.</translation>
    </message>
    <message>
      <source>One leaf, two frogs!</source>
      <translation>Eén blad, twee kikkers!</translation>
    </message>
    <message>
      <source>Hear me roar!</source>
      <translation>Hoor mij brullen!</translation>
    </message>
    <message>
      <source>I bow to you.</source>
      <translation>Ik buig voor je.</translation>
    </message>
    <message>
      <source>The lion's share!</source>
      <translation>Het leeuwendeel!</translation>
    </message>
    <message>
      <source>Who dares?</source>
      <translation>Wie durft?</translation>
    </message>
    <message>
      <source>I will not budge!</source>
      <translation>Ik wijk niet!</translation>
    </message>
    <message>
      <source>Slow and steady wins.</source>
      <translation>Rustig aan, dan win je.</translation>
    </message>
    <message>
      <source>Well earned. Some tea?</source>
      <translation>Verdiend. Kopje thee?</translation>
    </message>
    <message>
      <source>All in balance.</source>
      <translation>Mooi in evenwicht.</translation>
    </message>
    <message>
      <source>Breathe in, breathe out.</source>
      <translation>Adem in, adem uit.</translation>
    </message>
    <message>
      <source>We think alike.</source>
      <translation>We denken hetzelfde.</translation>
    </message>
    <message>
      <source>Outfoxed! Try again?</source>
      <translation>Te slim af! Nog eens?</translation>
    </message>
    <message>
      <source>You outfoxed a fox!</source>
      <translation>Slimmer dan een vos!</translation>
    </message>
    <message>
      <source>Just as I hoped.</source>
      <translation>Precies wat ik hoopte.</translation>
    </message>
    <message>
      <source>Oh, clever!</source>
      <translation>O, slim!</translation>
    </message>
    <message>
      <source>I knew you would.</source>
      <translation>Dat dacht ik al.</translation>
    </message>
    <message>
      <source>You are learning fast.</source>
      <translation>Je leert snel.</translation>
    </message>
    <message>
      <source>Today you taught me.</source>
      <translation>Vandaag leerde ik van jou.</translation>
    </message>
    <message>
      <source>As I had worked out.</source>
      <translation>Zoals ik had berekend.</translation>
    </message>
    <message>
      <source>Hoo! How surprising.</source>
      <translation>Oehoe! Wat verrassend.</translation>
    </message>
    <message>
      <source>A wise choice.</source>
      <translation>Een wijze keus.</translation>
    </message>
    <message>
      <source>has chosen</source>
      <translation>heeft gekozen</translation>
    </message>
    <message>
      <source>is choosing</source>
      <translation>is aan het kiezen</translation>
    </message>
    <message>
      <source>no connection</source>
      <translation>geen verbinding</translation>
    </message>
    <message>
      <source>has left</source>
      <translation>is weggegaan</translation>
    </message>
    <message>
      <source>Press the hint again to see why.</source>
      <translation>Druk nog eens op de hint om te zien waarom.</translation>
    </message>
    <message>
      <source>Best move: {move}</source>
      <translation>Beste zet: {move}</translation>
    </message>
    <message>
      <source>Hint: {move}</source>
      <translation>Tip: {move}</translation>
    </message>
    <message>
      <source>{name}, {instruction}</source>
      <translation>{name}, {instruction}</translation>
    </message>
    <message>
      <source>You can change your choice until everyone has chosen.</source>
      <translation>Je kunt je keuze veranderen tot iedereen gekozen heeft.</translation>
    </message>
    <message>
      <source>Waiting for: {names}</source>
      <translation>Wachten op: {names}</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Jij wint!</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name} wint!</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <translation>{names} winnen samen!</translation>
    </message>
    <message>
      <source>Yes, I will play on your side!</source>
      <translation>Ja, ik speel aan jouw kant!</translation>
    </message>
    <message>
      <source>Not now: you are winning!</source>
      <translation>Nu niet: jij staat voor!</translation>
    </message>
    <message>
      <source>“Play” shows the whole game, and “Next” one move.</source>
      <translation>‘Afspelen’ laat het hele potje zien, en ‘Volgende’ één zet.</translation>
    </message>
    <message numerus="yes">
      <source>The highest score is %n point(s).</source>
      <translation>
        <numerusform>De hoogste score is %n punt.</numerusform>
        <numerusform>De hoogste score is %n punten.</numerusform>
      </translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Gewonnen</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s)</source>
      <translation>
        <numerusform>{name}: %n punt</numerusform>
        <numerusform>{name}: %n punten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} needed %n more point(s).</source>
      <translation>
        <numerusform>{name} had nog %n punt nodig.</numerusform>
        <numerusform>{name} had nog %n punten nodig.</numerusform>
      </translation>
    </message>
    <message>
      <source>Tied on points, and on the tie-break too.</source>
      <translation>Evenveel punten, en ook daarna blijft het gelijk.</translation>
    </message>
    <message>
      <source>Round {round} decided it. {what}</source>
      <translation>Ronde {round} besliste het. {what}</translation>
    </message>
    <message numerus="yes">
      <source>Your best moment: in round {round} you gained %n point(s).</source>
      <translation>
        <numerusform>Je beste moment: in ronde {round} kreeg je er %n punt bij.</numerusform>
        <numerusform>Je beste moment: in ronde {round} kreeg je er %n punten bij.</numerusform>
      </translation>
    </message>
    <message>
      <source>Better luck next time!</source>
      <translation>Volgende keer beter!</translation>
    </message>
    <message>
      <source>With a hint you can win a silver crown, but no gold one. Press again for the hint.</source>
      <translation>Met een hint win je een zilveren kroon, geen gouden. Druk nog eens voor de hint.</translation>
    </message>
    <message>
      <source>See the table</source>
      <translation>Tafel bekijken</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Uitslag</translation>
    </message>
    <message>
      <source>New host: {name}. The cards that nobody here had seen were shuffled again.</source>
      <translation>Nieuwe spelleider: {name}. De kaarten die niemand hier had gezien, zijn opnieuw geschud.</translation>
    </message>
    <message>
      <source>New host: {name}. The cards stay as they were.</source>
      <translation>Nieuwe spelleider: {name}. De kaarten blijven zoals ze waren.</translation>
    </message>
    <message>
      <source>it is damaged, or no backup of splitgui</source>
      <translation>het is beschadigd, of geen back-up van splitgui</translation>
    </message>
    <message>
      <source>{file} cannot be restored: {reason}.</source>
      <translation>{file} kan niet worden teruggezet: {reason}.</translation>
    </message>
    <message>
      <source>it is too large</source>
      <translation>het is te groot</translation>
    </message>
    <message>
      <source>a newer splitgui made it</source>
      <translation>een nieuwere splitgui heeft het gemaakt</translation>
    </message>
    <message>
      <source>it names a file that does not belong in it, {name}</source>
      <translation>er staat een bestand in dat er niet hoort, {name}</translation>
    </message>
    <message>
      <source>Split the row, then outsmart the others.</source>
      <translation>Verdeel de rij en wees de rest te slim af.</translation>
    </message>
    <message>
      <source>Split it was designed by Igor Ganzha and is published by Piatnik.</source>
      <translation>Split it is bedacht door Igor Ganzha en wordt uitgegeven door Piatnik.</translation>
    </message>
    <message>
      <source>each of the three zones needs at least one card</source>
      <translation>in elk van de drie zones moet minstens één kaart liggen</translation>
    </message>
    <message>
      <source>that zone is not on the table</source>
      <translation>die zone ligt niet op tafel</translation>
    </message>
    <message>
      <source>one column is needed for each joker</source>
      <translation>voor elke joker is één kolom nodig</translation>
    </message>
    <message>
      <source>a joker cannot start a column</source>
      <translation>een joker kan geen kolom beginnen</translation>
    </message>
    <message>
      <source>this step takes a “{kind}” move</source>
      <translation>bij deze stap hoort de zet ‘{kind}’</translation>
    </message>
    <message>
      <source>there is no card “{card}”</source>
      <translation>er is geen kaart ‘{card}’</translation>
    </message>
    <message>
      <source>the deck must hold {expected} × “{card}”, but holds {found}</source>
      <translation>de stapel moet {expected} × ‘{card}’ bevatten, maar het zijn er {found}</translation>
    </message>
    <message>
      <source>“{move}” is not a move; write one like {examples}</source>
      <translation>‘{move}’ is geen zet; schrijf bijvoorbeeld {examples}</translation>
    </message>
    <message>
      <source>make zones of {left}, {middle} and {right} cards</source>
      <translation>zones van {left}, {middle} en {right} kaarten maken</translation>
    </message>
    <message>
      <source>throw out the zone “{zone}”</source>
      <translation>de zone ‘{zone}’ weghalen</translation>
    </message>
    <message>
      <source>pick the zone “{zone}”</source>
      <translation>kies ‘{zone}’</translation>
    </message>
    <message>
      <source>put the joker in column {number}</source>
      <translation>de joker in kolom {number} leggen</translation>
    </message>
    <message>
      <source>put the jokers in columns {numbers}</source>
      <translation>de jokers in kolom {numbers} leggen</translation>
    </message>
    <message>
      <source>{reason} Mix up your picks: the percentages show how often to pick each zone.</source>
      <translation>{reason} Wissel af: de percentages zeggen hoe vaak je elke zone kiest.</translation>
    </message>
    <message>
      <source>Even the best zone holds only {cards}.</source>
      <translation>Zelfs in de beste zone ligt alleen {cards}.</translation>
    </message>
    <message>
      <source>The zone with {cards} suits you better than it suits {names}.</source>
      <translation>Aan de zone met {cards} heb jij meer dan {names}.</translation>
    </message>
    <message>
      <source>If there is a fight over {cards}, you can still go for {other}.</source>
      <translation>Wordt er gevochten om {cards}, dan kun je nog voor {other} gaan.</translation>
    </message>
    <message>
      <source>You would have the most {number}s.</source>
      <translation>Zo kom je voor te staan in kolom {number}.</translation>
    </message>
    <message>
      <source>You would tie for the most {number}s.</source>
      <translation>Dan heb je evenveel in kolom {number}.</translation>
    </message>
    <message>
      <source>You would be further ahead with your {number}s.</source>
      <translation>Zo wordt je voorsprong in kolom {number} veiliger.</translation>
    </message>
    <message>
      <source>You would get closer to having the most {number}s.</source>
      <translation>Zo loop je in bij kolom {number}.</translation>
    </message>
    <message>
      <source>It brings a joker for later.</source>
      <translation>Zo krijg je een joker voor later.</translation>
    </message>
    <message>
      <source>You are likely to be alone there.</source>
      <translation>Daar ben je waarschijnlijk de enige.</translation>
    </message>
    <message>
      <source>It keeps these cards from someone who needs them.</source>
      <translation>Zo houd je deze kaarten weg bij iemand die ze nodig heeft.</translation>
    </message>
    <message>
      <source>Little is at stake here, and this is as good as anything.</source>
      <translation>Er staat weinig op het spel, en deze zet is even goed als elke andere.</translation>
    </message>
    <message>
      <source>That zone would help the other player most.</source>
      <translation>Die zone zou de andere speler het meest helpen.</translation>
    </message>
    <message>
      <source>The two zones that are left give you the better chances.</source>
      <translation>Met de twee zones die overblijven heb jij de beste kansen.</translation>
    </message>
    <message>
      <source>Goes for the most jokers.</source>
      <translation>Gaat voor de meeste jokers.</translation>
    </message>
    <message>
      <source>Loves the white zone.</source>
      <translation>Is dol op de witte zone.</translation>
    </message>
    <message>
      <source>Goes for the highest number.</source>
      <translation>Gaat voor het hoogste getal.</translation>
    </message>
    <message>
      <source>Goes for the lowest number.</source>
      <translation>Gaat voor het laagste getal.</translation>
    </message>
    <message>
      <source>Wants more of the numbers he already has.</source>
      <translation>Wil meer van de getallen die hij al heeft.</translation>
    </message>
    <message>
      <source>Thinks hard, but loves the pink zone.</source>
      <translation>Denkt goed na, maar is dol op de roze zone.</translation>
    </message>
    <message>
      <source>Wants the richest zone, and does not back down.</source>
      <translation>Wil de rijkste zone en geeft niet toe.</translation>
    </message>
    <message>
      <source>Splits evenly. When ahead, gives nothing away.</source>
      <translation>Verdeelt eerlijk. Geeft met een voorsprong niets weg.</translation>
    </message>
    <message>
      <source>Piles up the black zone as bait. Gives nothing away.</source>
      <translation>Stapelt de zwarte zone vol als lokaas. Geeft niets weg.</translation>
    </message>
    <message>
      <source>Learns your habits. Gives nothing away, so few cards are won.</source>
      <translation>Leert je gewoontes. Geeft niets weg, dus er worden weinig kaarten gewonnen.</translation>
    </message>
    <message>
      <source>First split</source>
      <translation>Goed gesplitst</translation>
    </message>
    <message>
      <source>Win a game of Split it.</source>
      <translation>Win een potje Split it.</translation>
    </message>
    <message>
      <source>High flyer</source>
      <translation>Hoogvlieger</translation>
    </message>
    <message>
      <source>Score the 8s, the 9s and the 10s.</source>
      <translation>Scoor de achten, de negens en de tienen.</translation>
    </message>
    <message>
      <source>Small change</source>
      <translation>Kleingeld</translation>
    </message>
    <message>
      <source>Score four of the numbers 1 to 5. One card can be enough!</source>
      <translation>Scoor vier van de getallen 1 tot en met 5. Eén kaart kan genoeg zijn!</translation>
    </message>
    <message>
      <source>Neck and neck</source>
      <translation>Nek aan nek</translation>
    </message>
    <message>
      <source>Share the lead in a number. You both score it.</source>
      <translation>Sta samen voor bij een getal. Jullie scoren het allebei.</translation>
    </message>
    <message>
      <source>Joker power</source>
      <translation>Sterke jokers</translation>
    </message>
    <message>
      <source>Score a column that is mostly jokers.</source>
      <translation>Scoor een kolom met vooral jokers.</translation>
    </message>
    <message>
      <source>Collector</source>
      <translation>Verzamelaar</translation>
    </message>
    <message>
      <source>Have eight columns. The most columns wins a tie.</source>
      <translation>Verzamel acht kolommen. Bij gelijkspel winnen de meeste kolommen.</translation>
    </message>
    <message>
      <source>My own way</source>
      <translation>Eigen weg</translation>
    </message>
    <message>
      <source>Be alone on a zone nine times in one game.</source>
      <translation>Kies in één potje negen keer als enige een zone.</translation>
    </message>
    <message>
      <source>Forty</source>
      <translation>Veertig</translation>
    </message>
    <message>
      <source>Score 40 points in Split it.</source>
      <translation>Haal 40 punten in Split it.</translation>
    </message>
    <message numerus="yes">
      <source>End with %n card(s) or more.</source>
      <translation>
        <numerusform>Eindig met %n kaart of meer.</numerusform>
        <numerusform>Eindig met %n kaarten of meer.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Be the one with the most in %n different column(s).</source>
      <translation>
        <numerusform>Zorg dat je in %n kolom de meeste kaarten hebt.</numerusform>
        <numerusform>Zorg dat je in %n verschillende kolommen de meeste kaarten hebt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Win {count} of the numbers {low} to {high}.</source>
      <translation>Win {count} van de getallen {low} tot en met {high}.</translation>
    </message>
    <message>
      <source>Win the number {number}: have as many of it as anyone.</source>
      <translation>Win het getal {number}: heb er minstens zoveel van als de ander.</translation>
    </message>
    <message>
      <source>You only get a zone that nobody else picks. I run for the jokers, so pick another.</source>
      <translation>Je krijgt een zone alleen als niemand anders die kiest. Ik ren naar de jokers, dus kies een andere.</translation>
    </message>
    <message>
      <source>Whoever has the most of a number scores it. If I have none, one card is enough.</source>
      <translation>Wie de meeste van een getal heeft, scoort het. Heb ik er geen, dan is één kaart genoeg.</translation>
    </message>
    <message>
      <source>I nearly always pick white. Take the best of the other zones.</source>
      <translation>Ik kies bijna altijd wit. Pak de beste van de andere zones.</translation>
    </message>
    <message>
      <source>I grab the highest card. Pick the same zone as I do, and nobody gets it.</source>
      <translation>Ik pak de hoogste kaart. Kies dezelfde zone als ik, dan krijgt niemand hem.</translation>
    </message>
    <message>
      <source>I leave the low cards lying. Split them away from the highest card.</source>
      <translation>Lage kaarten laat ik liggen. Verdeel zo dat ze niet bij de hoogste kaart liggen.</translation>
    </message>
    <message>
      <source>I go for the lowest card. Split so that the high cards lie in another zone.</source>
      <translation>Ik ga voor de laagste kaart. Verdeel zo dat de hoge kaarten in een andere zone liggen.</translation>
    </message>
    <message>
      <source>The best zone draws a crowd. The second best is often free.</source>
      <translation>Iedereen wil de beste zone. De op één na beste is vaak vrij.</translation>
    </message>
    <message>
      <source>I want more of what I have. Put the jokers with numbers that I do not have.</source>
      <translation>Ik wil meer van wat ik al heb. Leg de jokers bij getallen die ik niet heb.</translation>
    </message>
    <message>
      <source>I love pink. When you split, put the worst cards there.</source>
      <translation>Ik ben dol op roze. Leg daar de slechtste kaarten als jij verdeelt.</translation>
    </message>
    <message>
      <source>I want the richest zone. Leave it to me, and take the card that wins you a number.</source>
      <translation>Ik wil de rijkste zone. Laat die aan mij, en pak de kaart waarmee je een getal wint.</translation>
    </message>
    <message>
      <source>Look for numbers in which we are close. One card there can turn the game.</source>
      <translation>Zoek getallen waarin we dicht bij elkaar zitten. Eén kaart kan daar het potje omgooien.</translation>
    </message>
    <message>
      <source>When I have split, you throw a zone away. Throw away the cards that I need.</source>
      <translation>Als ik heb verdeeld, gooi jij een zone weg. Gooi de kaarten weg die ik nodig heb.</translation>
    </message>
    <message>
      <source>I split evenly, so no zone is a gift. Pick by the numbers that you need.</source>
      <translation>Ik verdeel eerlijk, dus geen zone is een cadeautje. Kies op de getallen die jij nodig hebt.</translation>
    </message>
    <message>
      <source>The big black zone is my bait. Look at which cards really score for you.</source>
      <translation>De grote zwarte zone is mijn lokaas. Kijk welke kaarten jou echt punten opleveren.</translation>
    </message>
    <message>
      <source>Count who has the most of each number. Forget the ones that you cannot catch.</source>
      <translation>Tel wie van elk getal de meeste heeft. Vergeet de getallen die je niet meer inhaalt.</translation>
    </message>
    <message>
      <source>Split so that two zones are good for you. I cannot block both.</source>
      <translation>Verdeel zo dat twee zones goed voor je zijn. Ik kan ze niet allebei blokkeren.</translation>
    </message>
    <message>
      <source>I remember what you pick. Do not choose the same way every time.</source>
      <translation>Ik onthoud wat je kiest. Kies niet elke keer op dezelfde manier.</translation>
    </message>
    <message>
      <source>{column}, leading</source>
      <translation>{column}, staat voor</translation>
    </message>
    <message>
      <source>joker</source>
      <translation>joker</translation>
    </message>
    <message>
      <source>Done for this round</source>
      <translation>Deze ronde klaar</translation>
    </message>
    <message>
      <source>Has the dividers</source>
      <translation>Verdeelt deze ronde</translation>
    </message>
    <message>
      <source>Have the most 7s? You score 7 points. The same for every number.</source>
      <translation>De meeste zevens? Dan krijg je 7 punten. Zo gaat het met elk getal.</translation>
    </message>
    <message>
      <source>A joker counts as one more card of a number that you have.</source>
      <translation>Een joker telt als een extra kaart van een getal dat je al hebt.</translation>
    </message>
    <message>
      <source>Someone has two more cards of this number than you.</source>
      <translation>Iemand heeft van dit getal twee kaarten meer dan jij.</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Kolom</translation>
    </message>
    <message>
      <source>Still in the deck</source>
      <translation>Nog in de stapel</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punten</translation>
    </message>
    <message>
      <source>Let us play the last three rounds of a game. Whoever ends with the most 8s gets 8 points, and so on for every number. A crown shows who has the most.</source>
      <translation>We spelen de laatste drie rondes van een potje. Wie aan het eind de meeste achten heeft, krijgt 8 punten, en zo gaat het met elk getal. Een kroon laat zien wie de meeste heeft.</translation>
    </message>
    <message>
      <source>The dots count the cards of a number. Your tags say how many you are ahead (+) or behind (−).</source>
      <translation>De stippen tellen de kaarten van een getal. Je labels zeggen hoeveel je voor (+) of achter (−) staat.</translation>
    </message>
    <message>
      <source>It is your turn to split the row into three zones. Drag the two dividers to the green marks, and press “Split here”.</source>
      <translation>Jij mag de rij in drie zones verdelen. Sleep de twee scheidingskaarten naar de groene markeringen en druk op ‘Zo verdelen’.</translation>
    </message>
    <message>
      <source>The other player now throws one zone out. That happens only with two players.</source>
      <translation>De ander gooit nu een zone weg. Dat gebeurt alleen met twee spelers.</translation>
    </message>
    <message>
      <source>Now everyone secretly picks a zone. If nobody else picks yours, you get its cards. Pick the pink zone.</source>
      <translation>Nu kiest iedereen in het geheim een zone. Kiest niemand anders die van jou, dan krijg je de kaarten. Kies de roze zone.</translation>
    </message>
    <message>
      <source>You are tied for the most 8s, so you both score them. A joker becomes any number that you have. Put it with your 8s, and you alone score them.</source>
      <translation>Jullie hebben evenveel achten, dus allebei 8 punten. Een joker wordt een getal dat je al hebt. Leg hem bij je achten, dan scoor alleen jij.</translation>
    </message>
    <message>
      <source>In the next round, the other player splits.</source>
      <translation>In de volgende ronde verdeelt de ander.</translation>
    </message>
    <message>
      <source>Now you throw a zone out. The two 10s would help the other player, so choose white.</source>
      <translation>Nu gooi jij een zone weg. De twee tienen zouden de ander helpen, dus kies wit.</translation>
    </message>
    <message>
      <source>What if you both want the same zone? Pick pink, and find out!</source>
      <translation>Wat als jullie dezelfde zone willen? Kies roze, dan zie je het!</translation>
    </message>
    <message>
      <source>You both wanted pink, so it was split again. Pick the 7, and see what happens.</source>
      <translation>Jullie wilden allebei roze, dus die zone is opnieuw verdeeld. Kies de 7 en kijk wat er gebeurt.</translation>
    </message>
    <message>
      <source>When two players want the same single card, nobody gets it. Now play the last round your own way!</source>
      <translation>Willen twee spelers dezelfde losse kaart, dan krijgt niemand die. Speel de laatste ronde nu zoals jij wilt!</translation>
    </message>
    <message>
      <source>The deck is empty, so every number was counted. That is the whole game!</source>
      <translation>De stapel is op, dus elk getal is geteld. Dat is het hele spel!</translation>
    </message>
    <message>
      <source>Split here</source>
      <translation>Zo verdelen</translation>
    </message>
    <message>
      <source>Make three zones. Then everyone secretly picks one.</source>
      <translation>Maak drie zones. Daarna kiest iedereen er in het geheim één.</translation>
    </message>
    <message>
      <source>Only {names} are playing for these cards.</source>
      <translation>Alleen {names} spelen om deze kaarten.</translation>
    </message>
    <message>
      <source>Make three zones. The other player removes one, and then you both pick.</source>
      <translation>Maak drie zones. De ander haalt er één weg, en daarna kiezen jullie allebei.</translation>
    </message>
    <message>
      <source>Left and Right move a divider, Up and Down take the other one, Enter confirms.</source>
      <translation>Links en rechts verschuiven een scheidingskaart, omhoog en omlaag kiezen de andere, Enter bevestigt.</translation>
    </message>
    <message>
      <source>Your split: drag the two dividers</source>
      <translation>Jij verdeelt: sleep de twee scheidingskaarten</translation>
    </message>
    <message>
      <source>Divider, after card {number}</source>
      <translation>Scheidingskaart, na kaart {number}</translation>
    </message>
    <message>
      <source>If you win {cards}, your score stays {now}.</source>
      <translation>Win je {cards}, dan blijft je score {now}.</translation>
    </message>
    <message>
      <source>If you win {cards}, your score goes from {now} to {then}.</source>
      <translation>Win je {cards}, dan gaat je score van {now} naar {then}.</translation>
    </message>
    <message>
      <source>A joker can add more.</source>
      <translation>Een joker kan nog meer opleveren.</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Terugnemen</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>Kolom {number}</translation>
    </message>
    <message>
      <source>Joker</source>
      <translation>Joker</translation>
    </message>
    <message>
      <source>Put a joker in one of your columns</source>
      <translation>Leg een joker in een van je kolommen</translation>
    </message>
    <message>
      <source>Tap it again to put the joker there.</source>
      <translation>Tik nog een keer om de joker daar te leggen.</translation>
    </message>
    <message>
      <source>It counts as that number for the rest of the game.</source>
      <translation>Hij telt de rest van het potje als dat getal.</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Kolommen</translation>
    </message>
    <message>
      <source>Choose the zone that nobody will get.</source>
      <translation>Kies de zone die niemand krijgt.</translation>
    </message>
    <message>
      <source>Throw it out</source>
      <translation>Gooi weg</translation>
    </message>
    <message>
      <source>These cards would leave the game: {cards}.</source>
      <translation>Deze kaarten gaan dan uit het spel: {cards}.</translation>
    </message>
    <message>
      <source>Throw one zone out of the game</source>
      <translation>Haal één zone uit het spel</translation>
    </message>
    <message>
      <source>Pick the zone you want</source>
      <translation>Kies de zone die je wilt hebben</translation>
    </message>
    <message>
      <source>Secretly press its number on the keyboard. Or all point on the count of three, and then tap.</source>
      <translation>Druk stiekem op het cijfer op het toetsenbord. Of tel tot drie, wijs allemaal aan en tik daarna.</translation>
    </message>
    <message>
      <source>Pick this zone</source>
      <translation>Kies deze zone</translation>
    </message>
    <message>
      <source>If nobody else picks it, the cards are yours. If someone does, it is split again, or lost if it is one card.</source>
      <translation>Kiest niemand anders die zone, dan zijn de kaarten voor jou. Anders wordt die opnieuw verdeeld; een losse kaart gaat weg.</translation>
    </message>
    <message>
      <source>If someone else picks the same card, nobody gets it.</source>
      <translation>Kiest iemand anders dezelfde kaart, dan krijgt niemand die.</translation>
    </message>
    <message>
      <source>If you both pick a single card, it goes to: {name}.</source>
      <translation>Kiezen jullie allebei dezelfde losse kaart, dan krijgt {name} die.</translation>
    </message>
    <message>
      <source>Drop it on the zone of the same colour.</source>
      <translation>Leg hem op de zone met dezelfde kleur.</translation>
    </message>
    <message>
      <source>Bid card: {zone}</source>
      <translation>Inzetkaart: {zone}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Ronde {round} van {rounds}</translation>
    </message>
    <message>
      <source>Tied on points, so the player with the most columns wins.</source>
      <translation>Evenveel punten, dus de speler met de meeste kolommen wint.</translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) in the deck</source>
      <translation>
        <numerusform>%n kaart in de stapel</numerusform>
        <numerusform>%n kaarten in de stapel</numerusform>
      </translation>
    </message>
    <message>
      <source>Out of the game</source>
      <translation>Uit het spel</translation>
    </message>
    <message>
      <source>To be split next</source>
      <translation>Wordt hierna verdeeld</translation>
    </message>
    <message>
      <source>The aim: have the most of a number</source>
      <translation>Het doel: de meeste kaarten van een getal</translation>
    </message>
    <message>
      <source>You collect cards with the numbers 1 to 10. At the end, whoever has the most 7s scores 7 points, and so on for every number. Players who tie each get the points.</source>
      <translation>Je verzamelt nummerkaarten van 1 tot en met 10. Wie aan het eind de meeste zevens heeft, krijgt 7 punten, en zo gaat het met elk getal. Hebben spelers er evenveel, dan krijgen ze allemaal de punten.</translation>
    </message>
    <message>
      <source>The deck has one 1, two 2s, and so on up to ten 10s, and 15 jokers.</source>
      <translation>In de stapel zitten één 1, twee tweeën, enzovoort tot tien tienen, en 15 jokers.</translation>
    </message>
    <message>
      <source>1. One player splits</source>
      <translation>1. Eén speler verdeelt</translation>
    </message>
    <message>
      <source>Seven cards are turned up in a row, or nine with four players. With four players, the last round has seven. One player lays two dividers between them. That makes three zones, each with at least one card.</source>
      <translation>Er worden zeven kaarten open op een rij gelegd, of negen bij vier spelers. Bij vier spelers zijn het er in de laatste ronde zeven. Eén speler legt er twee scheidingskaarten tussen. Zo ontstaan drie zones, elk met minstens één kaart.</translation>
    </message>
    <message>
      <source>With two players, the other player then throws one zone out of the game.</source>
      <translation>Bij twee spelers haalt de ander daarna één zone uit het spel.</translation>
    </message>
    <message>
      <source>2. Everyone picks a zone</source>
      <translation>2. Iedereen kiest een zone</translation>
    </message>
    <message>
      <source>All players choose in secret, and then show their picks together. Are you alone on a zone? Then its cards are yours. A zone that nobody picked leaves the game.</source>
      <translation>Alle spelers kiezen in het geheim en laten hun inzetkaart tegelijk zien. Ben jij de enige bij een zone? Dan zijn die kaarten voor jou. Een zone die niemand kiest, gaat uit het spel.</translation>
    </message>
    <message>
      <source>3. The same zone? Split again!</source>
      <translation>3. Dezelfde zone? Opnieuw verdelen!</translation>
    </message>
    <message>
      <source>If several players pick a zone, the same player splits it again: into three zones, or two if it has two cards. Only those who wanted it pick again. If they want the same single card, nobody gets it.</source>
      <translation>Kiezen meerdere spelers dezelfde zone, dan verdeelt dezelfde speler die opnieuw: in drie zones, of in twee bij twee kaarten. Alleen wie die zone koos, kiest nog eens. Willen ze dezelfde losse kaart, dan krijgt niemand die.</translation>
    </message>
    <message>
      <source>When all cards are taken or gone, the next player gets the dividers.</source>
      <translation>Als alle kaarten gepakt of weg zijn, krijgt de volgende speler de scheidingskaarten.</translation>
    </message>
    <message>
      <source>Jokers</source>
      <translation>Jokers</translation>
    </message>
    <message>
      <source>Put a joker in one of your columns. It counts as that number and never moves. If you have no column yet, the joker waits for your first one.</source>
      <translation>Leg een joker in een van je kolommen. Hij telt als dat getal en blijft daar liggen. Heb je nog geen kolom, dan wacht de joker op je eerste.</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>Het einde</translation>
    </message>
    <message>
      <source>When the deck is empty, that round is the last. The highest score wins. If there is a tie, the player with the most columns wins. If that is a tie too, the win is shared.</source>
      <translation>Is de stapel op, dan is dat de laatste ronde. De hoogste score wint. Bij een gelijke stand wint de speler met de meeste kolommen. Is ook dat gelijk, dan winnen ze samen.</translation>
    </message>
    <message>
      <source>Our rulings</source>
      <translation>Onze afspraken</translation>
    </message>
    <message>
      <source>The rules that we found do not answer everything, so we decided:</source>
      <translation>In de regels die we vonden staat niet alles, dus dit spreken we af:</translation>
    </message>
    <message>
      <source>• Zones are white, pink and black from left to right. Two cards are split into a white zone and a black zone.</source>
      <translation>• De zones zijn van links naar rechts wit, roze en zwart. Twee kaarten worden verdeeld in een witte en een zwarte zone.</translation>
    </message>
    <message>
      <source>• With two players a zone must be thrown out, but only at the first split of a round.</source>
      <translation>• Bij twee spelers moet er een zone weg, maar alleen bij de eerste verdeling van een ronde.</translation>
    </message>
    <message>
      <source>• When two zones are split again, the left one is finished first, each by its own bidders.</source>
      <translation>• Worden twee zones opnieuw verdeeld, dan gaat de linker eerst. Alleen wie een zone koos, doet daar mee.</translation>
    </message>
    <message>
      <source>• A joker cannot start a column, but may join one that you won together with it. You choose the column for each joker, also for one that waited. A joker without a column scores nothing.</source>
      <translation>• Een joker kan geen kolom beginnen, maar mag wel bij een kolom die je tegelijk wint. Je kiest voor elke joker de kolom, ook voor een joker die moest wachten. Een joker zonder kolom levert niets op.</translation>
    </message>
    <message>
      <source>• Players place their jokers at the same time, unseen, before any zone is split again.</source>
      <translation>• Spelers leggen hun jokers tegelijk en in het geheim, voordat er een zone opnieuw wordt verdeeld.</translation>
    </message>
    <message>
      <source>With the keyboard</source>
      <translation>Met het toetsenbord</translation>
    </message>
    <message>
      <source>Arrows move a divider or the focus, and Enter confirms. 1, 2 and 3 pick the white, pink and black zone. A digit puts a joker in that column, with 0 for 10. Space skips the animation.</source>
      <translation>De pijltjes verschuiven een scheidingskaart of de selectie, en Enter bevestigt. Met 1, 2 en 3 kies je de witte, roze en zwarte zone. Een cijfer legt een joker in die kolom, met 0 voor 10. Met de spatiebalk ga je sneller verder.</translation>
    </message>
    <message>
      <source>White</source>
      <translation>Wit</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>Roze</translation>
    </message>
    <message>
      <source>Black</source>
      <translation>Zwart</translation>
    </message>
    <message>
      <source>the {number}</source>
      <translation>de {number}</translation>
    </message>
    <message>
      <source>a joker</source>
      <translation>een joker</translation>
    </message>
    <message numerus="yes">
      <source>%n joker(s)</source>
      <translation>
        <numerusform>%n joker</numerusform>
        <numerusform>%n jokers</numerusform>
      </translation>
    </message>
    <message>
      <source>Round {round}: {cards}</source>
      <translation>Ronde {round}: {cards}</translation>
    </message>
    <message>
      <source>There is only one way to split.</source>
      <translation>Dit kan maar op één manier verdeeld worden.</translation>
    </message>
    <message>
      <source>{name} splits.</source>
      <translation>{name} verdeelt.</translation>
    </message>
    <message>
      <source>{names} want the same zone.</source>
      <translation>{names} willen dezelfde zone.</translation>
    </message>
    <message>
      <source>Clash!</source>
      <translation>Botsing!</translation>
    </message>
    <message>
      <source>No clash!</source>
      <translation>Geen botsing!</translation>
    </message>
    <message>
      <source>{name} leads in {numbers}: +{points}.</source>
      <translation>{name} staat voor bij {numbers}: +{points}.</translation>
    </message>
    <message>
      <source>{name} shares the lead in {numbers}: +{points}.</source>
      <translation>{name} heeft nu ook de meeste van {numbers}: +{points}.</translation>
    </message>
    <message>
      <source>{name} loses the lead in {numbers}: −{points}.</source>
      <translation>{name} staat niet meer voor bij {numbers}: −{points}.</translation>
    </message>
    <message>
      <source>{name} removes a zone: {cards}.</source>
      <translation>{name} haalt een zone weg: {cards}.</translation>
    </message>
    <message>
      <source>Both want {cards}. Nothing goes to waste, so {name} gets it.</source>
      <translation>Allebei willen ze {cards}. Niets gaat verloren, dus {name} krijgt die kaart.</translation>
    </message>
    <message>
      <source>{name} takes {cards}.</source>
      <translation>{name} pakt {cards}.</translation>
    </message>
    <message>
      <source>{zone} was not picked, and leaves the game: {cards}.</source>
      <translation>{zone} is niet gekozen en gaat uit het spel: {cards}.</translation>
    </message>
    <message>
      <source>{names} want the same single card, so nobody gets it.</source>
      <translation>{names} willen dezelfde losse kaart, dus niemand krijgt die.</translation>
    </message>
    <message>
      <source>{names} chose the same zone. It is split again!</source>
      <translation>{names} kozen dezelfde zone. Die wordt opnieuw verdeeld!</translation>
    </message>
    <message>
      <source>Column {number}: nobody scores.</source>
      <translation>Kolom {number}: niemand krijgt punten.</translation>
    </message>
    <message>
      <source>Column {number} scores for: {names}.</source>
      <translation>Kolom {number} levert punten op voor {names}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} puts %n joker(s) in column {number}.</source>
      <translation>
        <numerusform>{name} legt %n joker in kolom {number}.</numerusform>
        <numerusform>{name} legt %n jokers in kolom {number}.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} puts jokers in columns {numbers}.</source>
      <translation>{name} legt jokers in kolom {numbers}.</translation>
    </message>
    <message>
      <source>Objectives</source>
      <translation>Opdrachten</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Toevoegen</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Verwijderen</translation>
    </message>
    <message>
      <source>Our list of Splito's objectives is partly a guess. If you own the box, you can correct it here.</source>
      <translation>Onze lijst met opdrachten van Splito is deels gegokt. Heb je het doosje? Dan kun je de lijst hier verbeteren.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Opslaan</translation>
    </message>
    <message>
      <source>Your own box</source>
      <translation>Je eigen doosje</translation>
    </message>
    <message>
      <source>Standard list</source>
      <translation>Standaardlijst</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importeren</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exporteren</translation>
    </message>
    <message>
      <source>Your changes have not been saved. Leave anyway?</source>
      <translation>Je wijzigingen zijn niet opgeslagen. Toch weggaan?</translation>
    </message>
    <message>
      <source>Saved. New games of Splito use this list, also for your guests.</source>
      <translation>Opgeslagen. Nieuwe potjes Splito gebruiken deze lijst, ook voor je gasten.</translation>
    </message>
    <message>
      <source>More than any other zone</source>
      <translation>Meer dan elke andere zone</translation>
    </message>
    <message>
      <source>Exactly so many (or none)</source>
      <translation>Precies zoveel (of geen)</translation>
    </message>
    <message>
      <source>At least one of each</source>
      <translation>Van elk minstens één</translation>
    </message>
    <message>
      <source>Exactly so many different</source>
      <translation>Precies zoveel verschillende</translation>
    </message>
    <message>
      <source>At least so many cards</source>
      <translation>Minstens zoveel kaarten</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Voorwaarde</translation>
    </message>
    <message>
      <source>Which cards</source>
      <translation>Welke kaarten</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Waarden</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>Kleuren</translation>
    </message>
    <message>
      <source>How many</source>
      <translation>Hoeveel</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Geen</translation>
    </message>
    <message>
      <source>Star</source>
      <translation>Ster</translation>
    </message>
    <message>
      <source>Moon</source>
      <translation>Maan</translation>
    </message>
    <message>
      <source>Symbol</source>
      <translation>Symbool</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Nieuw potje</translation>
    </message>
    <message>
      <source>Splito score pad</source>
      <translation>Scoreblok voor Splito</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spelers</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Speler {number}</translation>
    </message>
    <message>
      <source>Points of the zone between players {one} and {other}</source>
      <translation>Punten van de zone tussen speler {one} en {other}</translation>
    </message>
    <message>
      <source>Value cards</source>
      <translation>Waardekaarten</translation>
    </message>
    <message>
      <source>Type each zone's points in the box between its two players.</source>
      <translation>Typ de punten van elke zone in het vakje tussen de twee spelers.</translation>
    </message>
    <message>
      <source>Tied on points! Count the value cards in each of these players' two zones: the fewest wins.</source>
      <translation>Evenveel punten! Tel voor elk van deze spelers de waardekaarten in beide zones: wie de minste heeft, wint.</translation>
    </message>
    <message>
      <source>it is not a list of objectives</source>
      <translation>het is geen lijst met opdrachten</translation>
    </message>
    <message>
      <source>Most blue</source>
      <translation>Meeste blauw</translation>
    </message>
    <message>
      <source>Splito</source>
      <translation>Splito</translation>
    </message>
    <message>
      <source>Team up with both neighbours, and win alone.</source>
      <translation>Werk samen met je buren en win alleen.</translation>
    </message>
    <message>
      <source>Splito was designed by Romaric Galonnier and Luc Rémond and is published by Blam!</source>
      <translation>Splito is bedacht door Romaric Galonnier en Luc Rémond en wordt uitgegeven door Blam!</translation>
    </message>
    <message>
      <source>“{card}” is not in this hand</source>
      <translation>‘{card}’ zit niet in deze hand</translation>
    </message>
    <message>
      <source>the list holds more than {limit} objectives</source>
      <translation>de lijst bevat meer dan {limit} opdrachten</translation>
    </message>
    <message>
      <source>two cards are called “{card}”</source>
      <translation>twee kaarten heten ‘{card}’</translation>
    </message>
    <message>
      <source>objective “{card}” asks for “{trait}”, which is neither a value nor a colour</source>
      <translation>opdracht ‘{card}’ vraagt om ‘{trait}’, en dat is geen waarde of kleur</translation>
    </message>
    <message>
      <source>The list needs at least one objective with a star and one with a moon, to be the common objectives.</source>
      <translation>De lijst heeft minstens één opdracht met een ster en één met een maan nodig, als algemene opdrachten.</translation>
    </message>
    <message>
      <source>Too few cards for a table of {seats}: the list needs {needed} objectives, and has {count}.</source>
      <translation>Te weinig kaarten voor {seats} spelers: de lijst heeft {needed} opdrachten nodig, en het zijn er {count}.</translation>
    </message>
    <message>
      <source>each seat needs a hand of 13 cards</source>
      <translation>elke speler moet 13 kaarten in de hand hebben</translation>
    </message>
    <message>
      <source>“{card}” is dealt more often than the box holds it</source>
      <translation>‘{card}’ is vaker gedeeld dan hij in de doos zit</translation>
    </message>
    <message>
      <source>the common objectives must be one star card and one moon card</source>
      <translation>de algemene opdrachten moeten één kaart met een ster en één met een maan zijn</translation>
    </message>
    <message>
      <source>{card} to the left</source>
      <translation>{card} naar links</translation>
    </message>
    <message>
      <source>{card} to the right</source>
      <translation>{card} naar rechts</translation>
    </message>
    <message>
      <source>It probably will not score, but it does no harm there and nobody else gets it.</source>
      <translation>Die levert vast niets op, maar kan daar geen kwaad, en niemand anders krijgt hem.</translation>
    </message>
    <message>
      <source>It is as good as certain to score there.</source>
      <translation>Die levert daar zo goed als zeker punten op.</translation>
    </message>
    <message>
      <source>Its chance to score there is about {chance}.</source>
      <translation>De kans dat die daar punten oplevert, is ongeveer {chance}.</translation>
    </message>
    <message>
      <source>It does your zones the least harm.</source>
      <translation>Dit doet je zones het minste kwaad.</translation>
    </message>
    <message>
      <source>It keeps “{kept}” safe.</source>
      <translation>Zo blijft ‘{kept}’ veilig.</translation>
    </message>
    <message>
      <source>It makes “{helped}” more likely to score.</source>
      <translation>Zo is de kans groter dat ‘{helped}’ lukt.</translation>
    </message>
    <message>
      <source>It helps “{helped}” and keeps “{kept}”.</source>
      <translation>Dit helpt bij ‘{helped}’, en ‘{kept}’ blijft staan.</translation>
    </message>
    <message>
      <source>It completes “{made}” and keeps “{kept}”.</source>
      <translation>Hiermee lukt ‘{made}’, en ‘{kept}’ blijft staan.</translation>
    </message>
    <message>
      <source>It completes “{made}”.</source>
      <translation>Hiermee lukt ‘{made}’.</translation>
    </message>
    <message>
      <source>Plays objectives, and hopes for the best.</source>
      <translation>Speelt opdrachten en hoopt er het beste van.</translation>
    </message>
    <message>
      <source>Mostly plays to her left, and forgets the other side.</source>
      <translation>Speelt meestal links en vergeet de andere kant.</translation>
    </message>
    <message>
      <source>Loves fives and sixes.</source>
      <translation>Is dol op vijven en zessen.</translation>
    </message>
    <message>
      <source>Loves ones and twos.</source>
      <translation>Is dol op enen en tweeën.</translation>
    </message>
    <message>
      <source>Adds colours that a zone already has.</source>
      <translation>Legt kleuren bij die een zone al heeft.</translation>
    </message>
    <message>
      <source>Thinks hard, but loves red cards.</source>
      <translation>Denkt goed na, maar is dol op rode kaarten.</translation>
    </message>
    <message>
      <source>Makes his best zone even better.</source>
      <translation>Maakt zijn beste zone nog beter.</translation>
    </message>
    <message>
      <source>Looks after the weaker zone.</source>
      <translation>Zorgt voor de zwakste zone.</translation>
    </message>
    <message>
      <source>Leans to her right. Gives nothing away.</source>
      <translation>Speelt graag rechts. Geeft niets weg.</translation>
    </message>
    <message>
      <source>Loves a race for the most. Gives nothing away.</source>
      <translation>Houdt van de strijd om de meeste kaarten. Geeft niets weg.</translation>
    </message>
    <message>
      <source>Good neighbour</source>
      <translation>Goede buur</translation>
    </message>
    <message>
      <source>Win a game of Splito.</source>
      <translation>Win een potje Splito.</translation>
    </message>
    <message>
      <source>In balance</source>
      <translation>In evenwicht</translation>
    </message>
    <message>
      <source>Have 6 points or more in both zones.</source>
      <translation>Haal 6 punten of meer in beide zones.</translation>
    </message>
    <message>
      <source>Prize catcher</source>
      <translation>Prijzenjager</translation>
    </message>
    <message>
      <source>Win a common objective.</source>
      <translation>Win een algemene opdracht.</translation>
    </message>
    <message>
      <source>Racer</source>
      <translation>Koploper</translation>
    </message>
    <message>
      <source>Meet three objectives that ask for the most.</source>
      <translation>Haal drie opdrachten die om de meeste vragen.</translation>
    </message>
    <message>
      <source>Keep out!</source>
      <translation>Verboden toegang!</translation>
    </message>
    <message>
      <source>Meet two objectives that forbid a card.</source>
      <translation>Haal twee opdrachten die een kaart verbieden.</translation>
    </message>
    <message>
      <source>On the dot</source>
      <translation>Precies goed</translation>
    </message>
    <message>
      <source>Meet an objective that asks for an exact number.</source>
      <translation>Haal een opdracht die om een precies aantal vraagt.</translation>
    </message>
    <message>
      <source>Nothing wasted</source>
      <translation>Niets verspild</translation>
    </message>
    <message>
      <source>Meet all the objectives in a zone that has four or more.</source>
      <translation>Haal alle opdrachten in een zone met vier of meer.</translation>
    </message>
    <message>
      <source>A hundred</source>
      <translation>Honderd</translation>
    </message>
    <message>
      <source>Score 100 points in Splito.</source>
      <translation>Haal 100 punten in Splito.</translation>
    </message>
    <message numerus="yes">
      <source>End with %n point(s) in the zone on your left.</source>
      <translation>
        <numerusform>Eindig met minstens %n punt in de zone links van je.</numerusform>
        <numerusform>Eindig met minstens %n punten in de zone links van je.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>End with %n point(s) in the zone on your right.</source>
      <translation>
        <numerusform>Eindig met minstens %n punt in de zone rechts van je.</numerusform>
        <numerusform>Eindig met minstens %n punten in de zone rechts van je.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>End with %n point(s) in each of your two zones.</source>
      <translation>
        <numerusform>Eindig met minstens %n punt in elk van je twee zones.</numerusform>
        <numerusform>Eindig met minstens %n punten in elk van je twee zones.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Meet %n objective(s) in your two zones.</source>
      <translation>
        <numerusform>Haal %n opdracht in je twee zones.</numerusform>
        <numerusform>Haal %n opdrachten in je twee zones.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your two zones are multiplied, so a zero spoils it all. Help the weaker one.</source>
      <translation>Je twee zones gaan keer elkaar, dus een nul verpest alles. Help de zwakste.</translation>
    </message>
    <message>
      <source>Lay an objective in a zone that already has its cards.</source>
      <translation>Leg een opdracht in een zone waar de kaarten ervoor al liggen.</translation>
    </message>
    <message>
      <source>Four times four is more than seven times one. Keep your zones even.</source>
      <translation>Vier keer vier is meer dan zeven keer één. Houd je zones gelijk.</translation>
    </message>
    <message>
      <source>I love fives and sixes. Give our zone objectives that ask for them.</source>
      <translation>Ik ben dol op vijven en zessen. Geef onze zone opdrachten die daarom vragen.</translation>
    </message>
    <message>
      <source>One card too many spoils an exact number. Put spare cards in your other zone.</source>
      <translation>Eén kaart te veel verpest een precies aantal. Leg wat over is in je andere zone.</translation>
    </message>
    <message>
      <source>One more point in your weaker zone is worth the most.</source>
      <translation>Een punt erbij in je zwakste zone levert het meeste op.</translation>
    </message>
    <message>
      <source>To have the most, you must beat every other zone. Count their cards too.</source>
      <translation>Voor de meeste moet je alle andere zones verslaan. Tel hun kaarten ook.</translation>
    </message>
    <message>
      <source>Ask the neighbour on your right to play on your side. It helps!</source>
      <translation>Vraag de buur rechts van je om aan jouw kant te spelen. Dat helpt!</translation>
    </message>
    <message>
      <source>Before each card, look which of your zones has fewer points.</source>
      <translation>Kijk voor elke kaart welke van je zones de minste punten heeft.</translation>
    </message>
    <message>
      <source>I feed my best zone. Make ours the best, and I will help you.</source>
      <translation>Ik voer mijn beste zone. Maak de onze de beste, dan help ik je.</translation>
    </message>
    <message>
      <source>The hands go round. If two cards are good, one may come back, or a neighbour may play it.</source>
      <translation>De kaarten gaan rond. Zijn er twee goed, dan komt er misschien één terug, of speelt je buur hem.</translation>
    </message>
    <message>
      <source>A card that hurts one zone may do no harm in the other.</source>
      <translation>Een kaart die de ene zone schaadt, kan in de andere soms geen kwaad.</translation>
    </message>
    <message>
      <source>Points in a zone help its other owner too. Gain yours with whoever is behind.</source>
      <translation>Punten in een zone helpen ook de andere eigenaar. Haal de jouwe met wie achter staat.</translation>
    </message>
    <message>
      <source>Let us play the last seven rounds of a game. The two nearest zones are yours: you share one with each neighbour. The cards in them score nothing yet.</source>
      <translation>We spelen de laatste zeven rondes van een potje. De twee onderste zones zijn van jou: je deelt er één met elke buur. De kaarten erin leveren nog niets op.</translation>
    </message>
    <message>
      <source>Points come from objectives. Your left zone has more red cards than any other zone, so drag “Most red” there.</source>
      <translation>Punten komen van opdrachten. Je linkerzone heeft meer rode kaarten dan elke andere zone, dus sleep ‘Meeste rood’ daarheen.</translation>
    </message>
    <message>
      <source>Three points for that zone! Then everyone passed their hand to the left, so you have new cards.</source>
      <translation>Drie punten voor die zone! Daarna gaf iedereen de kaarten naar links door, dus je hebt nieuwe.</translation>
    </message>
    <message>
      <source>In a tie for the most, nobody scores. Whenever one card could tie you, an orange mark appears.</source>
      <translation>Bij evenveel scoort niemand. Kan een ander je met één kaart inhalen, dan verschijnt er een oranje teken.</translation>
    </message>
    <message>
      <source>Any zone can win the two objectives in the middle: one with a star, and one with a moon. No zone has blue yet, so play the blue 5 on your left.</source>
      <translation>Elke zone kan de twee opdrachten in het midden winnen: één met een ster en één met een maan. Er ligt nog geen blauw, dus speel de blauwe 5 links.</translation>
    </message>
    <message>
      <source>Your score is left times right, and 6 × 0 is still 0! Your right zone has exactly two 1s, so play “Exactly two 1s” there.</source>
      <translation>Je score is links keer rechts, en 6 × 0 is nog steeds 0! In je rechterzone liggen precies twee enen. Leg ‘Precies twee enen’ daar.</translation>
    </message>
    <message>
      <source>Now you have 6 × 2 = 12. The orange 4 can win the other common objective. Play it on your right, where points help you most.</source>
      <translation>Nu heb je 6 × 2 = 12. Met de oranje 4 win je de andere algemene opdracht. Speel die rechts, want daar heb je het meest aan punten.</translation>
    </message>
    <message>
      <source>That made 6 × 5 = 30! Two good zones beat one. Now play the last three cards your own way.</source>
      <translation>Dat werd 6 × 5 = 30! Twee goede zones zijn beter dan één. Speel de laatste drie kaarten nu zoals je zelf wilt.</translation>
    </message>
    <message>
      <source>All cards have been played, and the highest score wins. That is the whole game!</source>
      <translation>Alle kaarten zijn gespeeld, en de hoogste score wint. Dat is het hele spel!</translation>
    </message>
    <message>
      <source>{now} › {then} for now</source>
      <translation>Voorlopig {now} › {then}</translation>
    </message>
    <message>
      <source>Left: {left}. Right: {right}.</source>
      <translation>Links: {left}. Rechts: {right}.</translation>
    </message>
    <message>
      <source>Play left</source>
      <translation>Links</translation>
    </message>
    <message>
      <source>Play right</source>
      <translation>Rechts</translation>
    </message>
    <message>
      <source>You + {name}</source>
      <translation>Jij + {name}</translation>
    </message>
    <message>
      <source>Common objectives: {cards}.</source>
      <translation>Algemene opdrachten: {cards}.</translation>
    </message>
    <message>
      <source>{name} plays {card} (zone {zone}).</source>
      <translation>{name} speelt {card} (zone {zone}).</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Ronde {round}</translation>
    </message>
    <message numerus="yes">
      <source>Zone {zone}: %n point(s).</source>
      <translation>
        <numerusform>Zone {zone}: %n punt.</numerusform>
        <numerusform>Zone {zone}: %n punten.</numerusform>
      </translation>
    </message>
    <message>
      <source>your “{objective}”</source>
      <translation>jouw ‘{objective}’</translation>
    </message>
    <message>
      <source>the objective “{objective}”</source>
      <translation>de opdracht ‘{objective}’</translation>
    </message>
    <message>
      <source>You play “{objective}”, and it scores: {points}</source>
      <translation>Jij speelt ‘{objective}’, en die telt: {points}</translation>
    </message>
    <message>
      <source>{name} plays “{objective}”, and it scores: {points}</source>
      <translation>{name} speelt ‘{objective}’, en die telt: {points}</translation>
    </message>
    <message>
      <source>{cards} completes {goal}: {points}</source>
      <translation>{cards} levert {goal} op: {points}</translation>
    </message>
    <message>
      <source>{cards} ties {goal}: {points}</source>
      <translation>{cards} zorgt voor gelijkspel bij {goal}: {points}</translation>
    </message>
    <message>
      <source>{cards} beats {goal}: {points}</source>
      <translation>{cards} verslaat {goal}: {points}</translation>
    </message>
    <message>
      <source>{cards} breaks {goal}: {points}</source>
      <translation>{cards} verpest {goal}: {points}</translation>
    </message>
    <message>
      <source>{cards} complete {goal}: {points}</source>
      <translation>{cards} leveren {goal} op: {points}</translation>
    </message>
    <message>
      <source>{cards} break {goal}: {points}</source>
      <translation>{cards} verpesten {goal}: {points}</translation>
    </message>
    <message numerus="yes">
      <source>And %n more change(s). Your score goes from {then} to {now}.</source>
      <translation>
        <numerusform>En nog %n verandering. Je score gaat van {then} naar {now}.</numerusform>
        <numerusform>En nog %n veranderingen. Je score gaat van {then} naar {now}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>And %n more change(s).</source>
      <translation>
        <numerusform>En nog %n verandering.</numerusform>
        <numerusform>En nog %n veranderingen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your left zone goes from {then} to {now}.</source>
      <translation>Je linkerzone gaat van {then} naar {now}.</translation>
    </message>
    <message>
      <source>Your right zone goes from {then} to {now}.</source>
      <translation>Je rechterzone gaat van {then} naar {now}.</translation>
    </message>
    <message>
      <source>Zone {zone} goes from {then} to {now}.</source>
      <translation>Zone {zone} gaat van {then} naar {now}.</translation>
    </message>
    <message>
      <source>your {card}</source>
      <translation>{card} van jou</translation>
    </message>
    <message>
      <source>{name}'s {card}</source>
      <translation>{card} van {name}</translation>
    </message>
    <message>
      <source>leading</source>
      <translation>staat voor</translation>
    </message>
    <message>
      <source>Tied: nobody</source>
      <translation>Gelijk: niemand</translation>
    </message>
    <message>
      <source>nobody yet</source>
      <translation>nog niemand</translation>
    </message>
    <message>
      <source>For any zone. {explanation} Now: {holder}.</source>
      <translation>Voor elke zone. {explanation} Nu: {holder}.</translation>
    </message>
    <message>
      <source>Common objectives</source>
      <translation>Voor iedereen</translation>
    </message>
    <message>
      <source>Left zone</source>
      <translation>Linkerzone</translation>
    </message>
    <message>
      <source>Right zone</source>
      <translation>Rechterzone</translation>
    </message>
    <message>
      <source>Tied on points, so the player with the fewest value cards wins.</source>
      <translation>Evenveel punten, dus de speler met de minste waardekaarten wint.</translation>
    </message>
    <message>
      <source>The other zones</source>
      <translation>De andere zones</translation>
    </message>
    <message>
      <source>Everyone shows their card</source>
      <translation>Iedereen draait de kaart om</translation>
    </message>
    <message>
      <source>Everyone passes their cards to the left</source>
      <translation>Iedereen geeft de kaarten door naar links</translation>
    </message>
    <message>
      <source>Play one card in your left or your right zone</source>
      <translation>Leg één kaart in je linker- of rechterzone</translation>
    </message>
    <message>
      <source>Your score is your left zone times your right zone, so look after both.</source>
      <translation>Punten links keer punten rechts is je score. Zorg dus voor beide zones.</translation>
    </message>
    <message>
      <source>Play one card in a zone beside you</source>
      <translation>Speel één kaart in een zone naast je</translation>
    </message>
    <message>
      <source>The points of your two zones are multiplied, so look after both.</source>
      <translation>De punten van je twee zones worden vermenigvuldigd. Zorg dus voor beide.</translation>
    </message>
    <message>
      <source>Enter picks a card up. 1 plays it left, 2 plays it right.</source>
      <translation>Enter pakt een kaart op. Met 1 speel je links, met 2 rechts.</translation>
    </message>
    <message>
      <source>Left or right?</source>
      <translation>Links of rechts?</translation>
    </message>
    <message>
      <source>This holds only for now: the others' cards can change it.</source>
      <translation>Dit geldt voorlopig: andere kaarten kunnen het nog veranderen.</translation>
    </message>
    <message>
      <source>Tap the players to see the other zones.</source>
      <translation>Tik op de spelers om de andere zones te zien.</translation>
    </message>
    <message>
      <source>Face-down card: {name}</source>
      <translation>Gedekte kaart: {name}</translation>
    </message>
    <message>
      <source>The aim: two good zones</source>
      <translation>Het doel: twee goede zones</translation>
    </message>
    <message>
      <source>You share one zone with your left neighbour and one with your right neighbour. At the end, your score is the points of one zone times the points of the other.</source>
      <translation>Je deelt één zone met de speler links van je en één met de speler rechts van je. Aan het eind is je score de punten van de ene zone keer de punten van de andere.</translation>
    </message>
    <message>
      <source>7 × 5 makes 35, but 12 × 0 makes nothing. Look after both sides!</source>
      <translation>7 × 5 is 35, maar 12 × 0 is niets. Zorg dus voor beide kanten!</translation>
    </message>
    <message>
      <source>Play a card, pass the rest</source>
      <translation>Speel een kaart, geef de rest door</translation>
    </message>
    <message>
      <source>Everyone starts with 13 cards. Lay one face down in your left or your right zone. All cards are shown together. Then pass the rest of your hand to the left.</source>
      <translation>Iedereen begint met 13 kaarten. Leg er één gedekt in je linkerzone of je rechterzone. Alle kaarten gaan tegelijk open. Geef daarna de rest van je kaarten door naar links.</translation>
    </message>
    <message>
      <source>You may ask a neighbour to play on your side, but you may not name cards.</source>
      <translation>Je mag je buren vragen om aan jouw kant te spelen, maar je mag geen kaarten noemen.</translation>
    </message>
    <message>
      <source>Objectives bring the points</source>
      <translation>Opdrachten leveren de punten op</translation>
    </message>
    <message>
      <source>Value cards have a number and a colour, and score nothing by themselves. An objective scores for its zone if the cards there meet it at the end. If they do not, it costs nothing.</source>
      <translation>Waardekaarten hebben een getal en een kleur, en leveren zelf niets op. Een opdrachtkaart levert punten op als de zone aan het eind aan de opdracht voldoet. Lukt dat niet, dan kost het niets.</translation>
    </message>
    <message>
      <source>One value card can help many objectives.</source>
      <translation>Eén waardekaart kan bij veel opdrachten helpen.</translation>
    </message>
    <message>
      <source>Reading an objective</source>
      <translation>Zo lees je een opdracht</translation>
    </message>
    <message>
      <source>Crown: have more of these cards than any other zone. Red sign: have none. Two alike: have exactly two. Several signs: have at least one of each.</source>
      <translation>Kroon: meer van deze kaarten dan elke andere zone. Rood verbodsbord: geen enkele. Twee dezelfde: precies twee. Groepje tekens: van elk minstens één.</translation>
    </message>
    <message>
      <source>The gold coin shows the points.</source>
      <translation>Op de gouden munt staan de punten.</translation>
    </message>
    <message>
      <source>Two objectives lie in the middle, one with a star and one with a moon. Each goes to the zone that meets it at the end. If zones tie for it, or several meet it, none gets it.</source>
      <translation>In het midden liggen twee opdrachten, één met een ster en één met een maan. Elke opdracht gaat naar de zone die er aan het eind aan voldoet. Staan zones gelijk of halen meerdere zones de opdracht, dan krijgt niemand die.</translation>
    </message>
    <message>
      <source>After 13 rounds the highest score wins. If there is a tie, the player with the fewest value cards in their two zones wins.</source>
      <translation>Na 13 rondes wint de hoogste score. Bij een gelijke stand wint de speler met de minste waardekaarten in de twee eigen zones.</translation>
    </message>
    <message>
      <source>• You may take your card back until everyone has chosen.</source>
      <translation>• Je mag je kaart terugnemen tot iedereen heeft gekozen.</translation>
    </message>
    <message>
      <source>• When a zone's cards are counted, its objectives count too, but common objectives do not.</source>
      <translation>• Bij het tellen van de kaarten in een zone tellen de opdrachtkaarten mee, maar algemene opdrachten niet.</translation>
    </message>
    <message>
      <source>• If there is a tie in value cards as well, the win is shared.</source>
      <translation>• Is ook het aantal waardekaarten gelijk, dan winnen ze samen.</translation>
    </message>
    <message>
      <source>No complete list of the 37 objectives is public. Ours is a reconstruction from reviews, so some cards may differ from those in the box.</source>
      <translation>Er is geen volledige lijst van de 37 opdrachten openbaar. De onze is een reconstructie op basis van recensies, dus sommige kaarten kunnen anders zijn dan die in de doos.</translation>
    </message>
    <message>
      <source>Arrows move along your hand and up to the zones. Enter picks a card up, and Esc puts it down. 1 plays it left and 2 plays it right. Space skips the animation.</source>
      <translation>Met de pijltjes ga je langs je hand en omhoog naar de zones. Enter pakt een kaart op en Esc legt die terug. Met 1 speel je links en met 2 rechts. Met de spatiebalk ga je sneller verder.</translation>
    </message>
    <message>
      <source>red</source>
      <translation>rood</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>oranje</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>geel</translation>
    </message>
    <message>
      <source>green</source>
      <translation>groen</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>blauw</translation>
    </message>
    <message>
      <source>black</source>
      <translation>zwart</translation>
    </message>
    <message>
      <source>“{objective}”</source>
      <translation>‘{objective}’</translation>
    </message>
    <message>
      <source>red {value}</source>
      <translation>een rode {value}</translation>
    </message>
    <message>
      <source>orange {value}</source>
      <translation>een oranje {value}</translation>
    </message>
    <message>
      <source>yellow {value}</source>
      <translation>een gele {value}</translation>
    </message>
    <message>
      <source>green {value}</source>
      <translation>een groene {value}</translation>
    </message>
    <message>
      <source>blue {value}</source>
      <translation>een blauwe {value}</translation>
    </message>
    <message>
      <source>black {value}</source>
      <translation>een zwarte {value}</translation>
    </message>
    <message>
      <source>Exactly {count} × {trait}</source>
      <translation>Precies {count} × {trait}</translation>
    </message>
    <message>
      <source>Every number</source>
      <translation>Alle getallen</translation>
    </message>
    <message>
      <source>Every colour</source>
      <translation>Elke kleur</translation>
    </message>
    <message>
      <source>One of each: {traits}</source>
      <translation>Van elk één: {traits}</translation>
    </message>
    <message numerus="yes">
      <source>Exactly %n value(s)</source>
      <translation>
        <numerusform>Precies %n waarde</numerusform>
        <numerusform>Precies %n waarden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Exactly %n colour(s)</source>
      <translation>
        <numerusform>Precies %n kleur</numerusform>
        <numerusform>Precies %n kleuren</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) or more</source>
      <translation>
        <numerusform>Minstens %n kaart</numerusform>
        <numerusform>Minstens %n kaarten</numerusform>
      </translation>
    </message>
    <message>
      <source>One of each</source>
      <translation>Van elk één</translation>
    </message>
    <message>
      <source>Most 1s</source>
      <translation>Meeste enen</translation>
    </message>
    <message>
      <source>Most 2s</source>
      <translation>Meeste tweeën</translation>
    </message>
    <message>
      <source>Most 3s</source>
      <translation>Meeste drieën</translation>
    </message>
    <message>
      <source>Most 4s</source>
      <translation>Meeste vieren</translation>
    </message>
    <message>
      <source>Most 5s</source>
      <translation>Meeste vijven</translation>
    </message>
    <message>
      <source>Most 6s</source>
      <translation>Meeste zessen</translation>
    </message>
    <message>
      <source>Most red</source>
      <translation>Meeste rood</translation>
    </message>
    <message>
      <source>Most orange</source>
      <translation>Meeste oranje</translation>
    </message>
    <message>
      <source>Most yellow</source>
      <translation>Meeste geel</translation>
    </message>
    <message>
      <source>Most green</source>
      <translation>Meeste groen</translation>
    </message>
    <message>
      <source>Most black</source>
      <translation>Meeste zwart</translation>
    </message>
    <message>
      <source>No 1s</source>
      <translation>Geen enen</translation>
    </message>
    <message>
      <source>No 2s</source>
      <translation>Geen tweeën</translation>
    </message>
    <message>
      <source>No 3s</source>
      <translation>Geen drieën</translation>
    </message>
    <message>
      <source>No 4s</source>
      <translation>Geen vieren</translation>
    </message>
    <message>
      <source>No 5s</source>
      <translation>Geen vijven</translation>
    </message>
    <message>
      <source>No 6s</source>
      <translation>Geen zessen</translation>
    </message>
    <message>
      <source>No red</source>
      <translation>Geen rood</translation>
    </message>
    <message>
      <source>No orange</source>
      <translation>Geen oranje</translation>
    </message>
    <message>
      <source>No yellow</source>
      <translation>Geen geel</translation>
    </message>
    <message>
      <source>No green</source>
      <translation>Geen groen</translation>
    </message>
    <message>
      <source>No blue</source>
      <translation>Geen blauw</translation>
    </message>
    <message>
      <source>No black</source>
      <translation>Geen zwart</translation>
    </message>
    <message>
      <source>Exactly two 1s</source>
      <translation>Precies twee enen</translation>
    </message>
    <message>
      <source>Exactly two 2s</source>
      <translation>Precies twee tweeën</translation>
    </message>
    <message>
      <source>Exactly two 3s</source>
      <translation>Precies twee drieën</translation>
    </message>
    <message>
      <source>Exactly two 4s</source>
      <translation>Precies twee vieren</translation>
    </message>
    <message>
      <source>Exactly two 5s</source>
      <translation>Precies twee vijven</translation>
    </message>
    <message>
      <source>Exactly two 6s</source>
      <translation>Precies twee zessen</translation>
    </message>
    <message>
      <source>Its zone must end with more of these cards than any other zone.</source>
      <translation>De zone moet aan het eind meer van deze kaarten hebben dan elke andere zone.</translation>
    </message>
    <message>
      <source>Its zone must end without any of these cards.</source>
      <translation>De zone mag aan het eind geen van deze kaarten hebben.</translation>
    </message>
    <message>
      <source>Its zone must end with exactly that many: no more, no fewer.</source>
      <translation>De zone moet er aan het eind precies zoveel hebben: niet meer en niet minder.</translation>
    </message>
    <message>
      <source>Its zone must end with at least one card of each.</source>
      <translation>De zone moet aan het eind van elk minstens één kaart hebben.</translation>
    </message>
    <message>
      <source>Its zone must end with exactly that many different ones.</source>
      <translation>De zone moet aan het eind precies zoveel verschillende hebben.</translation>
    </message>
    <message>
      <source>Its zone must end with at least that many cards, objectives included.</source>
      <translation>De zone moet aan het eind minstens zoveel kaarten hebben, opdrachtkaarten meegeteld.</translation>
    </message>
    <message numerus="yes">
      <source>{objective}: %n point(s). {rule}</source>
      <translation>
        <numerusform>{objective}: %n punt. {rule}</numerusform>
        <numerusform>{objective}: %n punten. {rule}</numerusform>
      </translation>
    </message>
    <message>
      <source>{have} against {best}</source>
      <translation>{have} tegen {best}</translation>
    </message>
    <message>
      <source>none so far</source>
      <translation>tot nu toe geen</translation>
    </message>
    <message>
      <source>{count} too many</source>
      <translation>{count} te veel</translation>
    </message>
    <message>
      <source>{have} of {target}</source>
      <translation>{have} van {target}</translation>
    </message>
    <message>
      <source>{explanation} Met for now: {status}.</source>
      <translation>{explanation} Voorlopig gelukt: {status}.</translation>
    </message>
    <message>
      <source>{explanation} Not met: {status}.</source>
      <translation>{explanation} Niet gelukt: {status}.</translation>
    </message>
    <message>
      <source>Completes {gains}, but breaks {losses}</source>
      <translation>Hiermee haal je {gains}, maar verlies je {losses}</translation>
    </message>
    <message>
      <source>Completes {gains}, but one card can tie it</source>
      <translation>Hiermee haal je {gains}, maar één kaart kan gelijkmaken</translation>
    </message>
    <message>
      <source>Completes {gains}</source>
      <translation>Hiermee haal je {gains}</translation>
    </message>
    <message>
      <source>Breaks {losses}</source>
      <translation>Hiermee verlies je {losses}</translation>
    </message>
    <message>
      <source>No change in points yet</source>
      <translation>De punten veranderen nog niet</translation>
    </message>
    <message>
      <source>Tap or point at an objective to see what it asks.</source>
      <translation>Tik of wijs een opdracht aan om te zien wat die vraagt.</translation>
    </message>
    <message>
      <source>No objectives here yet.</source>
      <translation>Hier liggen nog geen opdrachten.</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Vorige</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Sluiten</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Volgende</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Meer…</translation>
    </message>
    <message>
      <source>{objective}: met, {progress}</source>
      <translation>{objective}: gelukt, {progress}</translation>
    </message>
    <message>
      <source>{objective}: not met, {progress}</source>
      <translation>{objective}: niet gelukt, {progress}</translation>
    </message>
    <message>
      <source>Left: you and {name}</source>
      <translation>Links: jij en {name}</translation>
    </message>
    <message>
      <source>Right: you and {name}</source>
      <translation>Rechts: jij en {name}</translation>
    </message>
    <message>
      <source>Cannot open {file}: {why}</source>
      <translation>Kan {file} niet openen: {why}</translation>
    </message>
    <message>
      <source>Cannot save {file}: {why}</source>
      <translation>Kan {file} niet opslaan: {why}</translation>
    </message>
    <message>
      <source>{trouble}. It has been set aside as {file}.</source>
      <translation>{trouble}. Het is apart gezet als {file}.</translation>
    </message>
    <message>
      <source>there is no such file</source>
      <translation>dat bestand bestaat niet</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>het is een map</translation>
    </message>
    <message>
      <source>permission was denied</source>
      <translation>de toegang is geweigerd</translation>
    </message>
    <message>
      <source>the system reports “{detail}”</source>
      <translation>het systeem meldt ‘{detail}’</translation>
    </message>
    <message>
      <source>{file} is in use by another splitgui.</source>
      <translation>{file} is in gebruik door een andere splitgui.</translation>
    </message>
    <message>
      <source>Someone else here is called {name}.</source>
      <translation>Iemand anders hier heet al {name}.</translation>
    </message>
    <message>
      <source>that move is for step {step}, not for this one</source>
      <translation>die zet hoort bij stap {step}, niet bij deze</translation>
    </message>
    <message>
      <source>Sorry, something went wrong. You can try to carry on. The details are in this file:</source>
      <translation>Sorry, er ging iets mis. Je kunt proberen door te gaan. De details staan in dit bestand:</translation>
    </message>
    <message>
      <source>Backups</source>
      <translation>Back-ups</translation>
    </message>
    <message>
      <source>Make a backup</source>
      <translation>Back-up maken</translation>
    </message>
    <message>
      <source>Bring a backup in</source>
      <translation>Back-up terugzetten</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Voortgang</translation>
    </message>
    <message>
      <source>A backup is one file with all your people and games. Bring it in on a new computer, or on one that has games of its own: nothing is lost or counted twice.</source>
      <translation>Een back-up is één bestand met al jullie spelers en potjes. Zet het terug op een nieuwe computer, of op een die zelf al potjes heeft: niets gaat verloren of telt dubbel.</translation>
    </message>
    <message>
      <source>Backup</source>
      <translation>Back-up</translation>
    </message>
    <message>
      <source>Added. Games: {games}. People: {people}.</source>
      <translation>Toegevoegd. Potjes: {games}. Spelers: {people}.</translation>
    </message>
    <message>
      <source>Saved. Games: {games}. People: {people}.</source>
      <translation>Opgeslagen. Potjes: {games}. Spelers: {people}.</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Naam</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>Systeemtaal</translation>
    </message>
    <message>
      <source>On</source>
      <translation>Aan</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Uit</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>Groot</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Wijzig</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Plaatje</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Kleur</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Taal</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>Tekstgrootte</translation>
    </message>
    <message>
      <source>Previews</source>
      <translation>Vooruitblik</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Hints</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>Voorlezen</translation>
    </message>
    <message>
      <source>There is no voice for this language on this device.</source>
      <translation>Dit apparaat heeft geen stem voor deze taal.</translation>
    </message>
    <message>
      <source>Delete this profile</source>
      <translation>Dit profiel verwijderen</translation>
    </message>
    <message>
      <source>Merge into</source>
      <translation>Samenvoegen met</translation>
    </message>
    <message>
      <source>Are {name} and {other} one person? Their games will be counted together.</source>
      <translation>Zijn {name} en {other} dezelfde persoon? Hun potjes worden dan samen geteld.</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Samenvoegen</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Nee</translation>
    </message>
    <message>
      <source>Delete the profile “{name}”? Its games stay in the history.</source>
      <translation>Het profiel ‘{name}’ verwijderen? De potjes blijven in de geschiedenis.</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Verwijderen</translation>
    </message>
    <message>
      <source>Profile</source>
      <translation>Profiel</translation>
    </message>
    <message>
      <source>Family</source>
      <translation>Gezin</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistieken</translation>
    </message>
    <message>
      <source>Ahead: {ahead}  ·  Level: {level}  ·  Behind: {behind}</source>
      <translation>Beter: {ahead}  ·  Gelijk: {level}  ·  Slechter: {behind}</translation>
    </message>
    <message>
      <source>You and {name}</source>
      <translation>Jij en {name}</translation>
    </message>
    <message>
      <source>Play with someone who has a profile here, and you will see who is ahead.</source>
      <translation>Speel met iemand die hier een profiel heeft, dan zie je wie voorstaat.</translation>
    </message>
    <message>
      <source>Add to the family</source>
      <translation>Voeg toe aan het gezin</translation>
    </message>
    <message>
      <source>Finish a game, and your wins and scores will show here.</source>
      <translation>Speel een potje uit, dan zie je hier je overwinningen en scores.</translation>
    </message>
    <message>
      <source>Both games</source>
      <translation>Beide spellen</translation>
    </message>
    <message>
      <source>By game</source>
      <translation>Per spel</translation>
    </message>
    <message>
      <source>By table size</source>
      <translation>Per aantal spelers</translation>
    </message>
    <message>
      <source>By opponent</source>
      <translation>Per tegenstander</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spel</translation>
    </message>
    <message numerus="yes">
      <source>won {wins} of %n game(s)</source>
      <translation>
        <numerusform>{wins} van %n gewonnen</numerusform>
        <numerusform>{wins} van %n gewonnen</numerusform>
      </translation>
    </message>
    <message>
      <source>average score {average}, best {best}</source>
      <translation>gemiddelde score {average}, beste {best}</translation>
    </message>
    <message>
      <source>As strong as: {name}</source>
      <translation>Zo sterk als {name}</translation>
    </message>
    <message>
      <source>Bot: {level}</source>
      <translation>Bot: {level}</translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n speler</numerusform>
        <numerusform>%n spelers</numerusform>
      </translation>
    </message>
    <message>
      <source>When</source>
      <translation>Wanneer</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Uitslag</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Opmerkingen</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>Nog niet gelukt</translation>
    </message>
    <message>
      <source>Won by {names} ({score})</source>
      <translation>Gewonnen door {names} ({score})</translation>
    </message>
    <message>
      <source>Not finished yet</source>
      <translation>Nog niet afgelopen</translation>
    </message>
    <message>
      <source>challenge</source>
      <translation>uitdaging</translation>
    </message>
    <message>
      <source>head start</source>
      <translation>voorsprong</translation>
    </message>
    <message>
      <source>hints</source>
      <translation>hints</translation>
    </message>
    <message>
      <source>undo</source>
      <translation>teruggenomen</translation>
    </message>
    <message>
      <source>network</source>
      <translation>netwerk</translation>
    </message>
    <message>
      <source>Undo delete</source>
      <translation>Terugzetten</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Openen</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Geschiedenis</translation>
    </message>
    <message>
      <source>The games that you play will be listed here.</source>
      <translation>Hier komen de potjes te staan die je speelt.</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Potjes</translation>
    </message>
    <message>
      <source>Gifts</source>
      <translation>Cadeaus</translation>
    </message>
    <message>
      <source>Badges</source>
      <translation>Medailles</translation>
    </message>
    <message>
      <source>Hats</source>
      <translation>Hoeden</translation>
    </message>
    <message>
      <source>Card backs</source>
      <translation>Achterkanten van kaarten</translation>
    </message>
    <message>
      <source>Table cloths</source>
      <translation>Tafelkleden</translation>
    </message>
    <message>
      <source>Press a gift to put it on or take it off. Everyone at the table sees it.</source>
      <translation>Druk op een cadeau om het te gebruiken of op te bergen. Iedereen aan tafel ziet het.</translation>
    </message>
    <message>
      <source>Press a badge to see how it is earned.</source>
      <translation>Druk op een medaille om te zien hoe je die verdient.</translation>
    </message>
    <message>
      <source>{gift}: {name} gives it for three stars.</source>
      <translation>{gift}: {name} geeft dit voor drie sterren.</translation>
    </message>
    <message numerus="yes">
      <source>{gift}: yours after %n more game(s).</source>
      <translation>
        <numerusform>{gift}: van jou na nog %n potje.</numerusform>
        <numerusform>{gift}: van jou na nog %n potjes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Earned: {badge}</source>
      <translation>Verdiend: {badge}</translation>
    </message>
    <message>
      <source>Games in which you did that: {done} of {needed}.</source>
      <translation>Potjes waarin dat lukte: {done} van de {needed}.</translation>
    </message>
    <message>
      <source>Everyone gets the same cards today. Can you beat the animals' scores? Your first try counts.</source>
      <translation>Iedereen krijgt vandaag dezelfde kaarten. Haal jij meer dan de dieren? Je eerste poging telt.</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Nog een keer</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Beginnen</translation>
    </message>
    <message>
      <source>Against: {names}</source>
      <translation>Tegen: {names}</translation>
    </message>
    <message>
      <source>Beaten</source>
      <translation>Verslagen</translation>
    </message>
    <message>
      <source>Win all three stars, and you get my gift: {gift}</source>
      <translation>Win alle drie de sterren, dan krijg je mijn cadeau: {gift}</translation>
    </message>
    <message>
      <source>My gift is in your treasure chest: {gift}</source>
      <translation>Mijn cadeau ligt in je schatkist: {gift}</translation>
    </message>
    <message>
      <source>With a head start</source>
      <translation>Met voorsprong</translation>
    </message>
    <message>
      <source>Learn it first</source>
      <translation>Eerst leren</translation>
    </message>
    <message>
      <source>{game}: a whole game, for a crown</source>
      <translation>{game}: een heel potje, om een kroon</translation>
    </message>
    <message>
      <source>Beaten without help</source>
      <translation>Verslagen zonder hulp</translation>
    </message>
    <message>
      <source>Beaten with help</source>
      <translation>Verslagen met hulp</translation>
    </message>
    <message>
      <source>Today's deal</source>
      <translation>Spel van de dag</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Oefenen</translation>
    </message>
    <message>
      <source>Treasure chest</source>
      <translation>Schatkist</translation>
    </message>
    <message>
      <source>Stars: {stars} of {all}. Crowns: {crowns}.</source>
      <translation>Sterren: {stars} van de {all}. Kronen: {crowns}.</translation>
    </message>
    <message>
      <source>Standing here: {names}</source>
      <translation>Hier staan: {names}</translation>
    </message>
    <message>
      <source>Badges: {count}</source>
      <translation>Medailles: {count}</translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) to solve</source>
      <translation>
        <numerusform>Nog %n puzzel</numerusform>
        <numerusform>Nog %n puzzels</numerusform>
      </translation>
    </message>
    <message>
      <source>All solved!</source>
      <translation>Alles opgelost!</translation>
    </message>
    <message>
      <source>From your own games: {count}</source>
      <translation>Uit je eigen potjes: {count}</translation>
    </message>
    <message>
      <source>Find the best move. A puzzle comes back until you get it right at once.</source>
      <translation>Vind de beste zet. Een puzzel komt terug tot je hem in één keer goed hebt.</translation>
    </message>
    <message>
      <source>Journey</source>
      <translation>Op reis</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Beginscherm</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Weggaan</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Blijven</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Nieuw</translation>
    </message>
    <message>
      <source>Who sits here? Pick a face.</source>
      <translation>Wie zit hier? Kies een gezicht.</translation>
    </message>
    <message>
      <source>Picture {number}</source>
      <translation>Plaatje {number}</translation>
    </message>
    <message>
      <source>What is your name?</source>
      <translation>Hoe heet je?</translation>
    </message>
    <message>
      <source>Which picture is yours?</source>
      <translation>Welk plaatje ben jij?</translation>
    </message>
    <message>
      <source>Someone new</source>
      <translation>Nieuwe speler</translation>
    </message>
    <message>
      <source>Type your name here first</source>
      <translation>Typ hier eerst je naam</translation>
    </message>
    <message>
      <source>Colour {number}</source>
      <translation>Kleur {number}</translation>
    </message>
    <message>
      <source>Reading your games: {done} of {total}</source>
      <translation>Je potjes worden gelezen: {done} van {total}</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Terug</translation>
    </message>
    <message>
      <source>Wait longer</source>
      <translation>Langer wachten</translation>
    </message>
    <message>
      <source>Do not wait</source>
      <translation>Niet wachten</translation>
    </message>
    <message>
      <source>Carry on without the host</source>
      <translation>Verder zonder de spelleider</translation>
    </message>
    <message>
      <source>Join it</source>
      <translation>Daar meedoen</translation>
    </message>
    <message>
      <source>Stay here</source>
      <translation>Hier blijven</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <source>Type a message</source>
      <translation>Typ een bericht</translation>
    </message>
    <message>
      <source>Not sent. Try again in a moment.</source>
      <translation>Niet verstuurd. Probeer het zo nog eens.</translation>
    </message>
    <message>
      <source>{name}'s table</source>
      <translation>Tafel van {name}</translation>
    </message>
    <message>
      <source>Our table</source>
      <translation>Onze tafel</translation>
    </message>
    <message>
      <source>Play on together</source>
      <translation>Samen verder spelen</translation>
    </message>
    <message>
      <source>Open the table again, and everyone gets their seat back. Finishing it alone closes the table for good.</source>
      <translation>Open de tafel weer, dan krijgt iedereen zijn plek terug. Speel je het alleen uit, dan sluit de tafel voorgoed.</translation>
    </message>
    <message>
      <source>Finish it alone</source>
      <translation>Alleen uitspelen</translation>
    </message>
    <message>
      <source>Go back to this table? If the host does not open it, you can carry on yourself.</source>
      <translation>Terug naar deze tafel? Als de spelleider hem niet opent, kun je zelf verder spelen.</translation>
    </message>
    <message>
      <source>Give up my seat</source>
      <translation>Mijn plek opgeven</translation>
    </message>
    <message>
      <source>Or type the host's address</source>
      <translation>Of typ het adres van de spelleider</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Meedoen</translation>
    </message>
    <message>
      <source>Who are you?</source>
      <translation>Wie ben jij?</translation>
    </message>
    <message>
      <source>Join a table</source>
      <translation>Meedoen aan een tafel</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Verbinden…</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Wachtwoord</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Meekijken</translation>
    </message>
    <message>
      <source>playing now</source>
      <translation>het potje is bezig</translation>
    </message>
    <message numerus="yes">
      <source>room for %n more</source>
      <translation>
        <numerusform>plek voor nog %n</numerusform>
        <numerusform>plek voor nog %n</numerusform>
      </translation>
    </message>
    <message>
      <source>host: {name}</source>
      <translation>spelleider: {name}</translation>
    </message>
    <message>
      <source>This computer is not on a network. Turn on Wi-Fi or plug in the cable.</source>
      <translation>Deze computer zit niet op een netwerk. Zet wifi aan of sluit de kabel aan.</translation>
    </message>
    <message>
      <source>We cannot search for tables on this network. Find the address on the host's screen and type it below.</source>
      <translation>Op dit netwerk kan niet naar tafels worden gezocht. Typ hieronder het adres dat op het scherm van de spelleider staat.</translation>
    </message>
    <message>
      <source>• Someone must first press “Invite”, on the same Wi-Fi or network as you.</source>
      <translation>• Iemand moet eerst op ‘Uitnodigen’ drukken, op dezelfde wifi of hetzelfde netwerk als jij.</translation>
    </message>
    <message>
      <source>• Guest Wi-Fi, hotspots and VPNs often hide tables. Find the address on the host's screen and type it below.</source>
      <translation>• Gastnetwerken, hotspots en een VPN verbergen tafels vaak. Typ hieronder het adres dat op het scherm van de spelleider staat.</translation>
    </message>
    <message>
      <source>• If a firewall asks about splitgui, allow it on private and public networks, on both computers.</source>
      <translation>• Vraagt een firewall iets over splitgui? Sta het op beide computers toe voor privénetwerken en openbare netwerken.</translation>
    </message>
    <message>
      <source>• Allow splitgui in System Settings, under Privacy &amp; Security, Local Network.</source>
      <translation>• Sta splitgui toe in Systeeminstellingen, bij Privacy en beveiliging, Lokaal netwerk.</translation>
    </message>
    <message>
      <source>Looking for tables…</source>
      <translation>Tafels zoeken…</translation>
    </message>
    <message>
      <source>Let splitgui through the firewall</source>
      <translation>splitgui door de firewall laten</translation>
    </message>
    <message>
      <source>The table is closed.</source>
      <translation>De tafel is gesloten.</translation>
    </message>
    <message>
      <source>The game is put aside. It waits for you under Continue.</source>
      <translation>Het potje is opzijgelegd. Het wacht op je bij ‘Verder spelen’.</translation>
    </message>
    <message>
      <source>You have left the table, but its game is not saved yet. {trouble}. Keep splitgui open and make room, and it will be.</source>
      <translation>Je bent van tafel, maar het potje is nog niet opgeslagen. {trouble}. Laat splitgui open en maak ruimte vrij, dan gebeurt dat alsnog.</translation>
    </message>
    <message>
      <source>{trouble}. You can play on, and saving will be tried again.</source>
      <translation>{trouble}. Je kunt doorspelen; we proberen het straks opnieuw op te slaan.</translation>
    </message>
    <message>
      <source>This computer is not on a network, so others cannot join yet.</source>
      <translation>Deze computer zit niet op een netwerk, dus anderen kunnen nog niet meedoen.</translation>
    </message>
    <message>
      <source>Point a phone's camera here</source>
      <translation>Richt de camera van je telefoon hierop</translation>
    </message>
    <message>
      <source>or open this in its browser:</source>
      <translation>of open dit in de browser:</translation>
    </message>
    <message>
      <source>Code: {code}</source>
      <translation>Code: {code}</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Netwerk</translation>
    </message>
    <message>
      <source>New code</source>
      <translation>Nieuwe code</translation>
    </message>
    <message>
      <source>It does not work</source>
      <translation>Het lukt niet</translation>
    </message>
    <message>
      <source>• Put the phone on the same Wi-Fi as this computer. Guest Wi-Fi often does not work.</source>
      <translation>• Zet de telefoon op dezelfde wifi als deze computer. Wifi voor gasten werkt vaak niet.</translation>
    </message>
    <message>
      <source>• Turn mobile data and any VPN off on the phone.</source>
      <translation>• Zet mobiele data en VPN uit op de telefoon.</translation>
    </message>
    <message>
      <source>• Scan with the Camera app, or type the address and the code.</source>
      <translation>• Scan met de camera van de telefoon, of typ het adres en de code.</translation>
    </message>
    <message>
      <source>• If the browser warns that the page is not secure, or asks about nearby devices, go on and allow it.</source>
      <translation>• Waarschuwt de browser dat de pagina niet veilig is, of vraagt hij naar apparaten in de buurt? Ga dan door en sta het toe.</translation>
    </message>
    <message>
      <source>• If there is a list under the code, try another address from it.</source>
      <translation>• Staat er een lijst onder de code? Probeer dan een ander adres.</translation>
    </message>
    <message>
      <source>• If a firewall asks about splitgui, allow it on private and public networks.</source>
      <translation>• Vraagt een firewall naar splitgui? Sta het toe op privénetwerken en openbare netwerken.</translation>
    </message>
    <message>
      <source>Seats and address</source>
      <translation>Plekken en adres</translation>
    </message>
    <message>
      <source>Watching: {name}</source>
      <translation>Kijkt mee: {name}</translation>
    </message>
    <message>
      <source>Give them the seat of:</source>
      <translation>Geef de plek van:</translation>
    </message>
    <message>
      <source>Someone who comes to watch can be given the seat of a bot or of a missing player.</source>
      <translation>Wie komt kijken, kan de plek krijgen van een bot of van een speler die weg is.</translation>
    </message>
    <message>
      <source>This is the big screen</source>
      <translation>Dit is het grote scherm</translation>
    </message>
    <message>
      <source>Use as a big screen</source>
      <translation>Als groot scherm</translation>
    </message>
    <message>
      <source>Wait for me</source>
      <translation>Toch nog niet</translation>
    </message>
    <message>
      <source>I am ready</source>
      <translation>Ik ben er klaar voor</translation>
    </message>
    <message>
      <source>A game could not be saved, and will be lost. Leave anyway?</source>
      <translation>Een potje kon niet worden opgeslagen en gaat verloren. Toch stoppen?</translation>
    </message>
    <message>
      <source>The others must wait until you open splitgui again. Leave now?</source>
      <translation>De anderen moeten wachten tot je splitgui weer opent. Nu weggaan?</translation>
    </message>
    <message>
      <source>A bot will play for you until you open splitgui again. Leave now?</source>
      <translation>Een bot speelt voor jou tot je splitgui weer opent. Nu weggaan?</translation>
    </message>
    <message>
      <source>This closes the table for everyone. Leave anyway?</source>
      <translation>Hiermee sluit je de tafel voor iedereen. Toch weggaan?</translation>
    </message>
    <message>
      <source>A bot will play for you. Leave the game?</source>
      <translation>Een bot speelt dan voor jou verder. Het potje verlaten?</translation>
    </message>
    <message>
      <source>Give the seat</source>
      <translation>Geef de plek</translation>
    </message>
    <message>
      <source>Phones</source>
      <translation>Telefoons</translation>
    </message>
    <message>
      <source>Hand the table over to: {name}</source>
      <translation>De tafel doorgeven aan {name}</translation>
    </message>
    <message>
      <source>Put the game aside</source>
      <translation>Het potje opzijleggen</translation>
    </message>
    <message>
      <source>End the game for everyone</source>
      <translation>Het potje voor iedereen stoppen</translation>
    </message>
    <message>
      <source>The game goes on without you, at the computer of: {name}. Phones must scan its code.</source>
      <translation>Het potje gaat zonder jou verder, op de computer van {name}. Telefoons moeten daar de code scannen.</translation>
    </message>
    <message>
      <source>Hand it over</source>
      <translation>Doorgeven</translation>
    </message>
    <message>
      <source>End the game</source>
      <translation>Potje stoppen</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Verder spelen</translation>
    </message>
    <message>
      <source>You are back at the table.</source>
      <translation>Je bent terug aan tafel.</translation>
    </message>
    <message>
      <source>Back at the table: {name}</source>
      <translation>Terug aan tafel: {name}</translation>
    </message>
    <message>
      <source>Watching: {name}. The menu can give them a seat.</source>
      <translation>{name} kijkt mee. Via het menu kun je een plek geven.</translation>
    </message>
    <message>
      <source>New host: {name}</source>
      <translation>Nieuwe spelleider: {name}</translation>
    </message>
    <message>
      <source>Not allowed</source>
      <translation>Mag niet</translation>
    </message>
    <message>
      <source>Allowed</source>
      <translation>Mag wel</translation>
    </message>
    <message>
      <source>Table name</source>
      <translation>Naam van de tafel</translation>
    </message>
    <message>
      <source>Time per move</source>
      <translation>Tijd per zet</translation>
    </message>
    <message numerus="yes">
      <source>%n second(s)</source>
      <translation>
        <numerusform>%n seconde</numerusform>
        <numerusform>%n seconden</numerusform>
      </translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>Onbeperkt</translation>
    </message>
    <message>
      <source>With a hint you can win a silver star, but no gold one. Press again for the hint.</source>
      <translation>Met een hint kun je een zilveren ster winnen, maar geen gouden. Druk nog eens voor de hint.</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>Uitdaging</translation>
    </message>
    <message>
      <source>Next challenge</source>
      <translation>Volgende uitdaging</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Nog een keer</translation>
    </message>
    <message>
      <source>To the map</source>
      <translation>Naar de landkaart</translation>
    </message>
    <message>
      <source>{have} (goal: {need})</source>
      <translation>{have} (doel: {need})</translation>
    </message>
    <message>
      <source>This game belongs to: {name}. Is that you?</source>
      <translation>Dit potje is van {name}. Ben jij dat?</translation>
    </message>
    <message>
      <source>Learn by playing</source>
      <translation>Leren door te spelen</translation>
    </message>
    <message>
      <source>Read the rules</source>
      <translation>De spelregels lezen</translation>
    </message>
    <message>
      <source>A guided game takes about three minutes. You do not need to know any rules.</source>
      <translation>Een potje met uitleg duurt ongeveer drie minuten. Je hoeft geen regels te kennen.</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Leren</translation>
    </message>
    <message>
      <source>What is the best move?</source>
      <translation>Wat is de beste zet?</translation>
    </message>
    <message>
      <source>From one of your games</source>
      <translation>Uit een van je potjes</translation>
    </message>
    <message>
      <source>Yes, that is the best move!</source>
      <translation>Ja, dat is de beste zet!</translation>
    </message>
    <message>
      <source>There is a better move. Look at the green ticks.</source>
      <translation>Er is een betere zet. Kijk naar de groene vinkjes.</translation>
    </message>
    <message>
      <source>Yes, that one! This puzzle will come back later.</source>
      <translation>Ja, die! Deze puzzel komt later nog eens terug.</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Overslaan</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Stap</translation>
    </message>
    <message>
      <source>All cards face up</source>
      <translation>Alle kaarten open</translation>
    </message>
    <message>
      <source>Seen by</source>
      <translation>Gezien door</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Nabespreking</translation>
    </message>
    <message>
      <source>Play this deal again</source>
      <translation>Opnieuw met deze kaarten</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pauze</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Afspelen</translation>
    </message>
    <message>
      <source>Compare scores</source>
      <translation>Scores vergelijken</translation>
    </message>
    <message>
      <source>Now play for real</source>
      <translation>Nu echt spelen</translation>
    </message>
    <message>
      <source>Watch what happens…</source>
      <translation>Kijk wat er gebeurt…</translation>
    </message>
    <message>
      <source>Almost! Follow the green ticks. {lesson}</source>
      <translation>Bijna! Volg de groene vinkjes. {lesson}</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Archief</translation>
    </message>
    <message>
      <source>Window</source>
      <translation>Venster</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Help</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Bestand openen…</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Instellingen</translation>
    </message>
    <message>
      <source>Minimise</source>
      <translation>Minimaliseren</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Volledig scherm</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Spelregels</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Over dit programma</translation>
    </message>
    <message>
      <source>Version {number}</source>
      <translation>Versie {number}</translation>
    </message>
    <message>
      <source>This is an unofficial version. The designers and publishers have not made or approved it. If you enjoy the games, buy the boxes!</source>
      <translation>Dit is een onofficiële versie. De ontwerpers en uitgevers hebben haar niet gemaakt of goedgekeurd. Vind je de spellen leuk? Koop dan de doosjes!</translation>
    </message>
    <message>
      <source>The program and its artwork are free under the MIT licence. It uses Qt {version}, PySide6 and zeroconf under the LGPL. The translations were written by a language model.</source>
      <translation>Het programma en de tekeningen zijn vrij te gebruiken onder de MIT-licentie. Het gebruikt Qt {version}, PySide6 en zeroconf onder de LGPL. De vertalingen zijn geschreven door een taalmodel.</translation>
    </message>
    <message>
      <source>New here? Learn to play</source>
      <translation>Nieuw hier? Leer spelen</translation>
    </message>
    <message>
      <source>Join: {title}</source>
      <translation>Meedoen: {title}</translation>
    </message>
    <message>
      <source>Continue: {title}</source>
      <translation>Verder spelen: {title}</translation>
    </message>
    <message>
      <source>Continue…</source>
      <translation>Verder spelen…</translation>
    </message>
    <message>
      <source>Continue {game}</source>
      <translation>Verder spelen: {game}</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Verder spelen</translation>
    </message>
    <message>
      <source>The expert is going through the moves of this game…</source>
      <translation>De expert bekijkt de zetten van dit potje…</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuleren</translation>
    </message>
    <message>
      <source>Whose moves</source>
      <translation>Zetten van</translation>
    </message>
    <message>
      <source>The whole game</source>
      <translation>Het hele potje</translation>
    </message>
    <message>
      <source>Best move: round {round}</source>
      <translation>Beste zet: ronde {round}</translation>
    </message>
    <message>
      <source>Tip {place}: round {round}</source>
      <translation>Tip {place}: ronde {round}</translation>
    </message>
    <message>
      <source>The expert finds no clear mistake in these moves. Well played!</source>
      <translation>De expert vindt geen duidelijke fout in deze zetten. Goed gespeeld!</translation>
    </message>
    <message>
      <source>The tips show where another move would have given you a better chance to win.</source>
      <translation>De tips laten zien waar je met een andere zet meer kans had om te winnen.</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Goed gespeeld!</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Gespeeld</translation>
    </message>
    <message>
      <source>Better</source>
      <translation>Beter</translation>
    </message>
    <message>
      <source>Chance to win after this move: about {chance}</source>
      <translation>Kans op winst na deze zet: ongeveer {chance}</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volume</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Langzaam</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Normaal</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Snel</translation>
    </message>
    <message>
      <source>No motion</source>
      <translation>Geen beweging</translation>
    </message>
    <message>
      <source>Speed of the cards</source>
      <translation>Snelheid van de kaarten</translation>
    </message>
    <message>
      <source>Colours of the table</source>
      <translation>Kleuren van de tafel</translation>
    </message>
    <message>
      <source>Felt</source>
      <translation>Vilt</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Licht</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Hoog contrast</translation>
    </message>
    <message>
      <source>Opponents talk</source>
      <translation>Tegenstanders praten</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Geluid</translation>
    </message>
    <message>
      <source>During a game, click to skip the animation.</source>
      <translation>Klik tijdens het potje om sneller verder te gaan.</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>De tafel</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Verslag</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Hint</translation>
    </message>
    <message>
      <source>Play on my side!</source>
      <translation>Speel aan mijn kant!</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>Terug naar het potje</translation>
    </message>
    <message>
      <source>Stop, and go on later</source>
      <translation>Stoppen en later verder spelen</translation>
    </message>
    <message>
      <source>Leave the game</source>
      <translation>Potje verlaten</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>Spelnummer {number}</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Nog een keer</translation>
    </message>
    <message>
      <source>On your left: {name}</source>
      <translation>Links van je: {name}</translation>
    </message>
    <message>
      <source>On your right: {name}</source>
      <translation>Rechts van je: {name}</translation>
    </message>
    <message>
      <source>Animals</source>
      <translation>Dieren</translation>
    </message>
    <message>
      <source>Someone is new to this game. This once, press a seat to set a head start yourself.</source>
      <translation>Iemand speelt dit spel voor het eerst. Druk deze keer op een plek om zelf een voorsprong te geven.</translation>
    </message>
    <message>
      <source>Who needs a head start? Press that person. Next time it is worked out for you.</source>
      <translation>Wie krijgt een voorsprong? Druk op die speler. De volgende keer rekent de computer het uit.</translation>
    </message>
    <message>
      <source>Make it fair</source>
      <translation>Maak het eerlijk</translation>
    </message>
    <message numerus="yes">
      <source>Press + or − for a head start. About %n point(s) suit a beginner.</source>
      <translation>
        <numerusform>Druk op + of − voor een voorsprong. Ongeveer %n punt past bij een beginner.</numerusform>
        <numerusform>Druk op + of − voor een voorsprong. Ongeveer %n punten past bij een beginner.</numerusform>
      </translation>
    </message>
    <message>
      <source>Press + for a head start in points, or pick another face for this seat.</source>
      <translation>Druk op + voor punten voorsprong, of kies een ander gezicht voor deze plek.</translation>
    </message>
    <message>
      <source>These animals suit your team. You win if each of you ends ahead of every animal.</source>
      <translation>Deze dieren passen bij jullie team. Jullie winnen als ieder van jullie vóór alle dieren eindigt.</translation>
    </message>
    <message>
      <source>A card that you both pick goes to whoever is behind.</source>
      <translation>Kiezen jullie dezelfde kaart, dan krijgt wie achterstaat die.</translation>
    </message>
    <message>
      <source>Head starts follow from your earlier games. Press a seat to set one yourself.</source>
      <translation>De voorsprong volgt uit eerdere potjes. Druk op een plek om er zelf een te geven.</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Spelnummer</translation>
    </message>
    <message>
      <source>At random</source>
      <translation>Willekeurig</translation>
    </message>
    <message>
      <source>The same deal number gives the same cards.</source>
      <translation>Met hetzelfde spelnummer krijg je dezelfde kaarten.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Wie begint</translation>
    </message>
    <message numerus="yes">
      <source>{game} needs %n more player(s).</source>
      <translation>
        <numerusform>Voor {game} is nog %n speler nodig.</numerusform>
        <numerusform>Voor {game} zijn nog %n spelers nodig.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{game} has room for only %n player(s).</source>
      <translation>
        <numerusform>{game} heeft maar plek voor %n speler.</numerusform>
        <numerusform>{game} heeft maar plek voor %n spelers.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pick someone to play here, or press Invite to make this the big screen for phones.</source>
      <translation>Kies wie hier speelt, of druk op Uitnodigen: dan wordt dit het grote scherm voor telefoons.</translation>
    </message>
    <message>
      <source>Free seat</source>
      <translation>Vrije plek</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Klaar</translation>
    </message>
    <message>
      <source>To the left</source>
      <translation>Naar links</translation>
    </message>
    <message>
      <source>To the right</source>
      <translation>Naar rechts</translation>
    </message>
    <message>
      <source>Leave this seat</source>
      <translation>Van tafel</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Uitnodigen</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Opties</translation>
    </message>
    <message>
      <source>Who needs a head start?</source>
      <translation>Wie krijgt een voorsprong?</translation>
    </message>
    <message>
      <source>Press a seated person for a head start. Invite is for phones and other computers.</source>
      <translation>Druk op iemand aan tafel voor een voorsprong. Uitnodigen is voor telefoons en andere computers.</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <translation>De tafel is vol.</translation>
    </message>
    <message>
      <source>A deal number is from 1 to {most}.</source>
      <translation>Kies een spelnummer van 1 tot {most}.</translation>
    </message>
    <message numerus="yes">
      <source>%n point(s)</source>
      <translation>
        <numerusform>%n punt</numerusform>
        <numerusform>%n punten</numerusform>
      </translation>
    </message>
    <message>
      <source>The last moves are not saved yet. {trouble}. Make room, and try again.</source>
      <translation>De laatste zetten zijn nog niet opgeslagen. {trouble}. Maak ruimte vrij en probeer het opnieuw.</translation>
    </message>
    <message>
      <source>Hello!</source>
      <translation>Hallo!</translation>
    </message>
    <message>
      <source>One moment, please.</source>
      <translation>Momentje.</translation>
    </message>
    <message>
      <source>Nice move!</source>
      <translation>Goede zet!</translation>
    </message>
    <message>
      <source>Oops!</source>
      <translation>Oeps!</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>Goed gespeeld!</translation>
    </message>
    <message>
      <source>{name} now plays on another device.</source>
      <translation>{name} speelt nu op een ander apparaat.</translation>
    </message>
    <message>
      <source>phone is asleep</source>
      <translation>telefoon slaapt</translation>
    </message>
    <message>
      <source>host</source>
      <translation>spelleider</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>klaar</translation>
    </message>
    <message>
      <source>not ready yet</source>
      <translation>nog niet klaar</translation>
    </message>
    <message>
      <source>This computer is the big screen. Everyone scans the code with their phone.</source>
      <translation>Deze computer is het grote scherm. Iedereen scant de code met een telefoon.</translation>
    </message>
    <message>
      <source>Scan the code and tap your face. If everyone plays on a phone, this becomes the big screen.</source>
      <translation>Scan de code en tik op je gezicht. Speelt iedereen op een telefoon, dan wordt dit het grote scherm.</translation>
    </message>
    <message>
      <source>Too few players yet. Wait for a guest, or press an animal.</source>
      <translation>Nog te weinig spelers. Wacht op een gast, of druk op een dier.</translation>
    </message>
    <message>
      <source>Press “I am ready” to play.</source>
      <translation>Druk op ‘Ik ben er klaar voor’ om mee te doen.</translation>
    </message>
    <message>
      <source>Not ready yet: {names}</source>
      <translation>Nog niet klaar: {names}</translation>
    </message>
    <message>
      <source>Everyone is ready.</source>
      <translation>Iedereen is er klaar voor.</translation>
    </message>
    <message>
      <source>Waiting for the host to start.</source>
      <translation>Wachten tot de spelleider begint.</translation>
    </message>
    <message>
      <source>The connection is lost. Trying to get back to the table…</source>
      <translation>De verbinding is weg. We proberen terug aan tafel te komen…</translation>
    </message>
    <message>
      <source>This game also goes on at another computer. If you join it, your cards may change. Moves that were made only here are kept under Continue.</source>
      <translation>Dit potje gaat ook verder op een andere computer. Als je daar meedoet, kunnen je kaarten veranderen. Zetten die alleen hier zijn gedaan, blijven bewaard onder ‘Verder spelen’.</translation>
    </message>
    <message>
      <source>Nobody else can reach the table. Check this computer's network. The seats are held.</source>
      <translation>Niemand kan de tafel bereiken. Controleer het netwerk van deze computer. De plekken blijven bezet.</translation>
    </message>
    <message>
      <source>Still waiting for: {name}. A bot can make this one move.</source>
      <translation>We wachten nog op {name}. Een bot kan deze ene zet doen.</translation>
    </message>
    <message>
      <source>The game has moved to another computer, which has dealt new cards to: {names}</source>
      <translation>Het potje is verhuisd naar een andere computer. Nieuwe kaarten voor: {names}</translation>
    </message>
    <message>
      <source>{name} wants to come back, on a phone. Give the seat back?</source>
      <translation>{name} wil terugkomen, op een telefoon. De plek teruggeven?</translation>
    </message>
    <message>
      <source>{name} wants to come back, on another computer. Give the seat back?</source>
      <translation>{name} wil terugkomen, op een andere computer. De plek teruggeven?</translation>
    </message>
    <message>
      <source>Time left: {seconds} s</source>
      <translation>Nog {seconds} s</translation>
    </message>
    <message>
      <source>This ends the game for everyone. To go on later, choose “Put the game aside” in the menu.</source>
      <translation>Zo stopt het potje voor iedereen. Later verder? Kies dan ‘Het potje opzijleggen’ in het menu.</translation>
    </message>
    <message>
      <source>The host's address: {address}</source>
      <translation>Het adres van de spelleider: {address}</translation>
    </message>
    <message>
      <source>On another computer, press “Join a table”. If it is not listed, type: {address}</source>
      <translation>Druk op een andere computer op ‘Meedoen aan een tafel’. Staat deze er niet bij, typ dan: {address}</translation>
    </message>
    <message>
      <source>This table cannot be listed on this network. Others can type: {address}</source>
      <translation>Deze tafel is op dit netwerk niet te vinden. Anderen kunnen dit typen: {address}</translation>
    </message>
    <message>
      <source>The table is no longer open on the host's computer.</source>
      <translation>De tafel is niet meer open op de computer van de spelleider.</translation>
    </message>
    <message>
      <source>The host has not opened the table again yet.</source>
      <translation>De spelleider heeft de tafel nog niet opnieuw geopend.</translation>
    </message>
    <message>
      <source>The host's computer has lost the last moves. This computer still has them.</source>
      <translation>De computer van de spelleider is de laatste zetten kwijt. Deze computer heeft ze nog.</translation>
    </message>
    <message>
      <source>The host's computer does not answer. It may be off, asleep or out of reach.</source>
      <translation>De computer van de spelleider antwoordt niet. Misschien staat hij uit, slaapt hij of is hij buiten bereik.</translation>
    </message>
    <message>
      <source>You can wait, or carry on: a bot then plays for whoever is missing.</source>
      <translation>Je kunt wachten of verder spelen. Een bot speelt dan voor wie er niet is.</translation>
    </message>
    <message>
      <source>Carry on here to keep them, or leave and join again to play them anew.</source>
      <translation>Speel hier verder om ze te houden, of ga weg en doe opnieuw mee om ze over te doen.</translation>
    </message>
    <message>
      <source>Carrying on deals new cards to: {names}</source>
      <translation>Als je verder speelt, zijn er nieuwe kaarten voor: {names}</translation>
    </message>
    <message>
      <source>This computer is offline. Everyone's seat is held until it is back on the network.</source>
      <translation>Deze computer heeft geen netwerk. Iedereen houdt zijn plek tot de verbinding terug is.</translation>
    </message>
    <message>
      <source>The game goes on when everyone is back. Still missing: {names}</source>
      <translation>Het potje gaat verder als iedereen terug is. We missen nog: {names}</translation>
    </message>
    <message>
      <source>Nobody is at the table. The game waits for: {names}</source>
      <translation>Er zit niemand aan tafel. Het potje wacht op: {names}</translation>
    </message>
    <message>
      <source>{name}: wake your phone, or scan the new host's code. The seat is held.</source>
      <translation>{name}: maak je telefoon wakker, of scan de code van de nieuwe spelleider. Je plek blijft voor jou.</translation>
    </message>
    <message>
      <source>{name}'s phone is asleep. The seat is held.</source>
      <translation>De telefoon van {name} slaapt. De plek blijft bewaard.</translation>
    </message>
    <message numerus="yes">
      <source>{name} has left. A bot takes over in %n second(s).</source>
      <translation>
        <numerusform>{name} is weggegaan. Over %n seconde neemt een bot het over.</numerusform>
        <numerusform>{name} is weggegaan. Over %n seconden neemt een bot het over.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} has no connection. A bot takes over in %n second(s).</source>
      <translation>
        <numerusform>{name} heeft geen verbinding. Over %n seconde neemt een bot het over.</numerusform>
        <numerusform>{name} heeft geen verbinding. Over %n seconden neemt een bot het over.</numerusform>
      </translation>
    </message>
    <message>
      <source>Allow cookies in this browser, then scan the code again.</source>
      <translation>Sta cookies toe in deze browser en scan de code daarna opnieuw.</translation>
    </message>
    <message>
      <source>Too many tries. Wait a few seconds.</source>
      <translation>Te vaak geprobeerd. Wacht een paar seconden.</translation>
    </message>
    <message>
      <source>That table has closed. Scan the new code on the computer.</source>
      <translation>Die tafel is gesloten. Scan de nieuwe code op de computer.</translation>
    </message>
    <message>
      <source>That code is wrong.</source>
      <translation>Die code klopt niet.</translation>
    </message>
    <message>
      <source>The connection is lost. Trying to get back… If the game has a new host, scan its code.</source>
      <translation>De verbinding is weg. We proberen terug te komen… Is er een nieuwe spelleider, scan dan de nieuwe code.</translation>
    </message>
    <message>
      <source>That did not reach the computer. Try it again.</source>
      <translation>Dat heeft de computer niet bereikt. Probeer het nog eens.</translation>
    </message>
    <message>
      <source>You are now playing on another page.</source>
      <translation>Je speelt nu op een andere pagina.</translation>
    </message>
    <message>
      <source>Play here</source>
      <translation>Hier spelen</translation>
    </message>
    <message>
      <source>Type the code from the host's screen</source>
      <translation>Typ de code die op de computer staat</translation>
    </message>
    <message>
      <source>Were you playing already? Ask for your seat back:</source>
      <translation>Speelde je al mee? Vraag je plek terug:</translation>
    </message>
    <message>
      <source>The game has begun. You can watch.</source>
      <translation>Het potje is al begonnen. Je kunt meekijken.</translation>
    </message>
    <message>
      <source>The table is full. You can watch.</source>
      <translation>De tafel is vol. Je kunt meekijken.</translation>
    </message>
    <message>
      <source>I am {name}</source>
      <translation>Ik ben {name}</translation>
    </message>
    <message>
      <source>Tap your face, or type your name.</source>
      <translation>Tik op je gezicht, of typ je naam.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Je naam</translation>
    </message>
    <message>
      <source>Ask the host to say yes on the computer.</source>
      <translation>Vraag de spelleider om op de computer ja te zeggen.</translation>
    </message>
    <message>
      <source>Ask another player to say yes.</source>
      <translation>Vraag een andere speler om ja te zeggen.</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Aanschuiven</translation>
    </message>
    <message>
      <source>The game starts when every seat is taken.</source>
      <translation>Het potje begint als alle plekken bezet zijn.</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (jij)</translation>
    </message>
    <message>
      <source>Only watch</source>
      <translation>Alleen meekijken</translation>
    </message>
    <message>
      <source>Change my name</source>
      <translation>Mijn naam veranderen</translation>
    </message>
    <message>
      <source>Turn the sound on</source>
      <translation>Geluid aan</translation>
    </message>
    <message>
      <source>Turn the sound off</source>
      <translation>Geluid uit</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>Kleinere letters</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>Grotere letters</translation>
    </message>
    <message>
      <source>Stop reading aloud</source>
      <translation>Niet meer voorlezen</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <translation>Van tafel gaan</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Stuur</translation>
    </message>
    <message>
      <source>Another face?</source>
      <translation>Een ander gezicht?</translation>
    </message>
    <message>
      <source>You have left the table.</source>
      <translation>Je bent van tafel gegaan.</translation>
    </message>
    <message>
      <source>The host has closed the table. Scan a new code to play again.</source>
      <translation>De spelleider heeft de tafel gesloten. Scan een nieuwe code om weer te spelen.</translation>
    </message>
    <message>
      <source>The game is put aside. Scan the code again when you play on.</source>
      <translation>Het potje is opzijgelegd. Scan de code opnieuw als jullie verder spelen.</translation>
    </message>
    <message>
      <source>The game has moved to another computer. Scan the code on its screen.</source>
      <translation>Het potje is naar een andere computer verhuisd. Scan de code op dat scherm.</translation>
    </message>
  </context>
</TS>
