// Rows, or a grid of tiles, made only as they scroll into view.

import PushboxCore
import PushboxKit
import SwiftUI

struct ListingView: View {
    let screen: Screen
    let listing: Listing
    /// Nil for rows, and 0 for as many tiles as fit.
    let columns: Int?
    @Environment(AppModel.self) private var model
    @ScaledMetric private var tileWidth: CGFloat = 100
    @State private var hasOpened = false

    var body: some View {
        VStack(spacing: 0) {
            ScrollViewReader { scroller in
                ScrollView { page }
                    .scrollDismissesKeyboard(.interactively)
                    .onAppear {
                        if !hasOpened, listing.focus > 0 {
                            scroller.scrollTo(Int(listing.focus), anchor: .center)
                        }
                        hasOpened = true
                    }
            }
            if !listing.commands.isEmpty {
                CommandBar(commands: listing.commands).dock(model.look)
            }
        }
    }

    private var page: some View {
        VStack(alignment: .leading, spacing: 12) {
            if !listing.note.isEmpty {
                note
            }
            if let columns {
                LazyVGrid(columns: grid(of: columns), spacing: gap) { cells }
            } else {
                LazyVStack(spacing: 8) { cells }
            }
        }
        .padding(12)
        .frame(maxWidth: widest)
        .frame(maxWidth: .infinity)
    }

    private var note: some View {
        Text(listing.note)
            .foregroundStyle(model.look.muted.color)
            .multilineTextAlignment(listing.count == 0 ? .center : .leading)
            .frame(maxWidth: .infinity, alignment: listing.count == 0 ? .center : .leading)
            .padding(.horizontal, 8)
            .padding(.top, listing.count == 0 ? 120 : 0)
    }

    private var cells: some View {
        ForEach(listing.indices, id: \.self) { index in
            Cell(screen: screen, index: index, columns: columns)
        }
    }

    /// Only tiles that make more columns gain from all of an iPad's width.
    private var widest: CGFloat {
        columns == 0 ? CGFloat.infinity : widestControls
    }

    private var gap: CGFloat {
        (columns ?? 0) > 4 ? 4 : 8
    }

    private func grid(of columns: Int) -> [GridItem] {
        guard columns > 0 else {
            return [GridItem(.adaptive(minimum: tileWidth), spacing: gap, alignment: .top)]
        }
        return Array(
            repeating: GridItem(.flexible(), spacing: gap, alignment: .top), count: columns)
    }
}

/// Always exactly one view, or a lazy stack would have to make every cell to count them.
private struct Cell: View {
    let screen: Screen
    let index: Int
    let columns: Int?
    @Environment(AppModel.self) private var model

    var body: some View {
        VStack(spacing: 0) {
            if let item = model.item(index, of: screen) {
                if let columns {
                    TileView(item: item, isDense: columns > 4)
                } else {
                    RowView(item: item, owner: screen.key)
                }
            }
        }
    }
}
