# yaml-language-server: $schema=../schema.json
# A fragment that gives a route over any view, when `to` is set. See docs/reference/tiles.md.
format: 1
needs: {view: view}
stages:
  route: {use: tiles.route, in: {view: view}}
names:
  from: route.from             # --set from=Pl
  to: route.to                 # --set to=Ex
  walls: route.walls           # --set walls=[Wa,La]
  costs: route.costs           # --set 'costs={Sw: 3}'
  diagonals: route.diagonals
outputs: {view: view, route: route}
