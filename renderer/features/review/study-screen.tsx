import type { VNode } from 'preact';
import { GameChoice, useEncodingItems } from '../library/file-choices';
import type { StudyRoute } from '../navigation';
import { useServices } from '../services';

/** The analysis board, which is the game's own. */
export function StudyScreen(route: StudyRoute): VNode | null {
  const { record, position, gameKey, source, back, explores } = route;
  const { games, navigation, opener } = useServices();
  const isImport = !record.meta.study && (record.meta.imported ?? source !== undefined);
  const encodingItems = useEncodingItems(source);
  const { Study } = games[record.game];
  return Study ? (
    <Study
      record={record}
      position={position}
      gameKey={gameKey}
      explores={explores}
      back={navigation.backLink(back)}
      file={source && { choice: <GameChoice source={source} record={record} />, more: encodingItems }}
      editSourceInfo={isImport ? (at) => void opener.editShownInfo({ ...route, position: at }) : undefined}
    />
  ) : null;
}
