% Every printed card and token: its identifier, its name and its set. Legends go by champion and title.
% The names are from Riot Games' card gallery. A card is modelled if it has facts in cards/.
% `python -m riftlogic.cardpool.pool` wrote this file, and keeps the cards and names that it finds here.

listed(blazing_scorcher, "Blazing Scorcher", ogn).
listed(brazen_buccaneer, "Brazen Buccaneer", ogn).
listed(chemtech_enforcer, "Chemtech Enforcer", ogn).
listed(cleave, "Cleave", ogn).
listed(disintegrate, "Disintegrate", ogn).
listed(flame_chompers, "Flame Chompers", ogn).
listed(fury_rune, "Fury Rune", ogn).
listed(get_excited, "Get Excited!", ogn).
listed(hextech_ray, "Hextech Ray", ogn).
listed(legion_rearguard, "Legion Rearguard", ogn).
listed(magma_wurm, "Magma Wurm", ogn).
listed(noxus_hopeful, "Noxus Hopeful", ogn).
listed(pouty_poro, "Pouty Poro", ogn).
listed(sky_splitter, "Sky Splitter", ogn).
listed(captain_farron, "Captain Farron", ogn).
listed(dangerous_duo, "Dangerous Duo", ogn).
listed(iron_ballista, "Iron Ballista", ogn).
listed(noxus_saboteur, "Noxus Saboteur", ogn).
listed(raging_soul, "Raging Soul", ogn).
listed(scrapyard_champion, "Scrapyard Champion", ogn).
listed(sun_disc, "Sun Disc", ogn).
listed(thermo_beam, "Thermo Beam", ogn).
listed(unlicensed_armory, "Unlicensed Armory", ogn).
listed(void_seeker, "Void Seeker", ogn).
listed(blind_fury, "Blind Fury", ogn).
listed(brynhir_thundersong, "Brynhir Thundersong", ogn).
listed(darius_trifarian, "Darius, Trifarian", ogn).
listed(draven_showboat, "Draven, Showboat", ogn).
listed(falling_star, "Falling Star", ogn).
listed(jinx_demolitionist, "Jinx, Demolitionist", ogn).
listed(raging_firebrand, "Raging Firebrand", ogn).
listed(ravenborn_tome, "Ravenborn Tome", ogn).
listed(shakedown, "Shakedown", ogn).
listed(tryndamere_barbarian, "Tryndamere, Barbarian", ogn).
listed(vayne_hunter, "Vayne, Hunter", ogn).
listed(vi_destructive, "Vi, Destructive", ogn).
listed(immortal_phoenix, "Immortal Phoenix", ogn).
listed(kadregrin_the_infernal, "Kadregrin the Infernal", ogn).
listed(kaisa_survivor, "Kai'Sa, Survivor", ogn).
listed(seal_of_rage, "Seal of Rage", ogn).
listed(volibear_furious, "Volibear, Furious", ogn).
listed(calm_rune, "Calm Rune", ogn).
listed(charm, "Charm", ogn).
listed(clockwork_keeper, "Clockwork Keeper", ogn).
listed(defy, "Defy", ogn).
listed(en_garde, "En Garde", ogn).
listed(find_your_center, "Find Your Center", ogn).
listed(meditation, "Meditation", ogn).
listed(playful_phantom, "Playful Phantom", ogn).
listed(rune_prison, "Rune Prison", ogn).
listed(solari_shieldbearer, "Solari Shieldbearer", ogn).
listed(stalwart_poro, "Stalwart Poro", ogn).
listed(stand_united, "Stand United", ogn).
listed(sunlit_guardian, "Sunlit Guardian", ogn).
listed(wielder_of_water, "Wielder of Water", ogn).
listed(adaptatron, "Adaptatron", ogn).
listed(block, "Block", ogn).
listed(discipline, "Discipline", ogn).
listed(eclipse_herald, "Eclipse Herald", ogn).
listed(mask_of_foresight, "Mask of Foresight", ogn).
listed(poro_herder, "Poro Herder", ogn).
listed(reinforce, "Reinforce", ogn).
listed(spirits_refuge, "Spirit's Refuge", ogn).
listed(wind_wall, "Wind Wall", ogn).
listed(wizened_elder, "Wizened Elder", ogn).
listed(ahri_alluring, "Ahri, Alluring", ogn).
listed(blitzcrank_impassive, "Blitzcrank, Impassive", ogn).
listed(caitlyn_patrolling, "Caitlyn, Patrolling", ogn).
listed(last_stand, "Last Stand", ogn).
listed(mageseeker_warden, "Mageseeker Warden", ogn).
listed(party_favors, "Party Favors", ogn).
listed(solari_shrine, "Solari Shrine", ogn).
listed(sona_harmonious, "Sona, Harmonious", ogn).
listed(taric_protector, "Taric, Protector", ogn).
listed(tasty_faefolk, "Tasty Faefolk", ogn).
listed(yasuo_remorseful, "Yasuo, Remorseful", ogn).
listed(zhonyas_hourglass, "Zhonya's Hourglass", ogn).
listed(lee_sin_ascetic, "Lee Sin, Ascetic", ogn).
listed(leona_zealot, "Leona, Zealot", ogn).
listed(mystic_reversal, "Mystic Reversal", ogn).
listed(seal_of_focus, "Seal of Focus", ogn).
listed(whiteflame_protector, "Whiteflame Protector", ogn).
listed(consult_the_past, "Consult the Past", ogn).
listed(eager_apprentice, "Eager Apprentice", ogn).
listed(falling_comet, "Falling Comet", ogn).
listed(jeweled_colossus, "Jeweled Colossus", ogn).
listed(lecturing_yordle, "Lecturing Yordle", ogn).
listed(mega_mech, "Mega-Mech", ogn).
listed(mind_rune, "Mind Rune", ogn).
listed(orb_of_regret, "Orb of Regret", ogn).
listed(pit_crew, "Pit Crew", ogn).
listed(riptide_rex, "Riptide Rex", ogn).
listed(smoke_screen, "Smoke Screen", ogn).
listed(sprite_call, "Sprite Call", ogn).
listed(stupefy, "Stupefy", ogn).
listed(watchful_sentry, "Watchful Sentry", ogn).
listed(blastcone_fae, "Blastcone Fae", ogn).
listed(energy_conduit, "Energy Conduit", ogn).
listed(garbage_grabber, "Garbage Grabber", ogn).
listed(gemcraft_seer, "Gemcraft Seer", ogn).
listed(mushroom_pouch, "Mushroom Pouch", ogn).
listed(portal_rescue, "Portal Rescue", ogn).
listed(ravenbloom_student, "Ravenbloom Student", ogn).
listed(retreat, "Retreat", ogn).
listed(singularity, "Singularity", ogn).
listed(sprite_mother, "Sprite Mother", ogn).
listed(ava_achiever, "Ava Achiever", ogn).
listed(convergent_mutation, "Convergent Mutation", ogn).
listed(dr_mundo_expert, "Dr. Mundo, Expert", ogn).
listed(ekko_recurrent, "Ekko, Recurrent", ogn).
listed(heimerdinger_inventor, "Heimerdinger, Inventor", ogn).
listed(kaisa_evolutionary, "Kai'Sa, Evolutionary", ogn).
listed(malzahar_fanatic, "Malzahar, Fanatic", ogn).
listed(progress_day, "Progress Day", ogn).
listed(promising_future, "Promising Future", ogn).
listed(thousand_tailed_watcher, "Thousand-Tailed Watcher", ogn).
listed(viktor_innovator, "Viktor, Innovator", ogn).
listed(wraith_of_echoes, "Wraith of Echoes", ogn).
listed(ahri_inquisitive, "Ahri, Inquisitive", ogn).
listed(seal_of_insight, "Seal of Insight", ogn).
listed(teemo_strategist, "Teemo, Strategist", ogn).
listed(time_warp, "Time Warp", ogn).
listed(unchecked_power, "Unchecked Power", ogn).
listed(arena_bar, "Arena Bar", ogn).
listed(bilgewater_bully, "Bilgewater Bully", ogn).
listed(body_rune, "Body Rune", ogn).
listed(cannon_barrage, "Cannon Barrage", ogn).
listed(challenge, "Challenge", ogn).
listed(confront, "Confront", ogn).
listed(crackshot_corsair, "Crackshot Corsair", ogn).
listed(dune_drake, "Dune Drake", ogn).
listed(first_mate, "First Mate", ogn).
listed(flurry_of_blades, "Flurry of Blades", ogn).
listed(mobilize, "Mobilize", ogn).
listed(pakaa_cub, "Pakaa Cub", ogn).
listed(pit_rookie, "Pit Rookie", ogn).
listed(stormclaw_ursine, "Stormclaw Ursine", ogn).
listed(catalyst_of_aeons, "Catalyst of Aeons", ogn).
listed(cithria_of_cloudfield, "Cithria of Cloudfield", ogn).
listed(herald_of_scales, "Herald of Scales", ogn).
listed(kinkou_monk, "Kinkou Monk", ogn).
listed(mountain_drake, "Mountain Drake", ogn).
listed(pirates_haven, "Pirate's Haven", ogn).
listed(spoils_of_war, "Spoils of War", ogn).
listed(unyielding_spirit, "Unyielding Spirit", ogn).
listed(wallop, "Wallop", ogn).
listed(wildclaw_shaman, "Wildclaw Shaman", ogn).
listed(anivia_primal, "Anivia, Primal", ogn).
listed(carnivorous_snapvine, "Carnivorous Snapvine", ogn).
listed(kraken_hunter, "Kraken Hunter", ogn).
listed(lee_sin_centered, "Lee Sin, Centered", ogn).
listed(mistfall, "Mistfall", ogn).
listed(overt_operation, "Overt Operation", ogn).
listed(primal_strength, "Primal Strength", ogn).
listed(qiyana_victorious, "Qiyana, Victorious", ogn).
listed(sabotage, "Sabotage", ogn).
listed(udyr_wildman, "Udyr, Wildman", ogn).
listed(volibear_imposing, "Volibear, Imposing", ogn).
listed(warwick_hunter, "Warwick, Hunter", ogn).
listed(dazzling_aurora, "Dazzling Aurora", ogn).
listed(deadbloom_predator, "Deadbloom Predator", ogn).
listed(miss_fortune_captain, "Miss Fortune, Captain", ogn).
listed(seal_of_strength, "Seal of Strength", ogn).
listed(sett_brawler, "Sett, Brawler", ogn).
listed(cemetery_attendant, "Cemetery Attendant", ogn).
listed(chaos_rune, "Chaos Rune", ogn).
listed(ember_monk, "Ember Monk", ogn).
listed(fight_or_flight, "Fight or Flight", ogn).
listed(gust, "Gust", ogn).
listed(morbid_return, "Morbid Return", ogn).
listed(mystic_poro, "Mystic Poro", ogn).
listed(rebuke, "Rebuke", ogn).
listed(ride_the_wind, "Ride the Wind", ogn).
listed(sai_scout, "Sai Scout", ogn).
listed(shipyard_skulker, "Shipyard Skulker", ogn).
listed(sneaky_deckhand, "Sneaky Deckhand", ogn).
listed(stealthy_pursuer, "Stealthy Pursuer", ogn).
listed(undercover_agent, "Undercover Agent", ogn).
listed(acceptable_losses, "Acceptable Losses", ogn).
listed(fading_memories, "Fading Memories", ogn).
listed(pack_of_wonders, "Pack of Wonders", ogn).
listed(scrapheap, "Scrapheap", ogn).
listed(stacked_deck, "Stacked Deck", ogn).
listed(the_syren, "The Syren", ogn).
listed(traveling_merchant, "Traveling Merchant", ogn).
listed(treasure_trove, "Treasure Trove", ogn).
listed(whirlwind, "Whirlwind", ogn).
listed(zaunite_bouncer, "Zaunite Bouncer", ogn).
listed(kayn_unleashed, "Kayn, Unleashed", ogn).
listed(kogmaw_caustic, "Kog'Maw, Caustic", ogn).
listed(maddened_marauder, "Maddened Marauder", ogn).
listed(mindsplitter, "Mindsplitter", ogn).
listed(miss_fortune_buccaneer, "Miss Fortune, Buccaneer", ogn).
listed(nocturne_horrifying, "Nocturne, Horrifying", ogn).
listed(rhasa_the_sunderer, "Rhasa the Sunderer", ogn).
listed(soulgorger, "Soulgorger", ogn).
listed(teemo_scout, "Teemo, Scout", ogn).
listed(the_harrowing, "The Harrowing", ogn).
listed(tideturner, "Tideturner", ogn).
listed(twisted_fate_gambler, "Twisted Fate, Gambler", ogn).
listed(invert_timelines, "Invert Timelines", ogn).
listed(jinx_rebel, "Jinx, Rebel", ogn).
listed(possession, "Possession", ogn).
listed(seal_of_discord, "Seal of Discord", ogn).
listed(yasuo_windrider, "Yasuo, Windrider", ogn).
listed(back_to_back, "Back to Back", ogn).
listed(call_to_glory, "Call to Glory", ogn).
listed(cruel_patron, "Cruel Patron", ogn).
listed(cull_the_weak, "Cull the Weak", ogn).
listed(daring_poro, "Daring Poro", ogn).
listed(faithful_manufactor, "Faithful Manufactor", ogn).
listed(forge_of_the_future, "Forge of the Future", ogn).
listed(hidden_blade, "Hidden Blade", ogn).
listed(order_rune, "Order Rune", ogn).
listed(petty_officer, "Petty Officer", ogn).
listed(soaring_scout, "Soaring Scout", ogn).
listed(trifarian_gloryseeker, "Trifarian Gloryseeker", ogn).
listed(vanguard_captain, "Vanguard Captain", ogn).
listed(vanguard_sergeant, "Vanguard Sergeant", ogn).
listed(facebreaker, "Facebreaker", ogn).
listed(imperial_decree, "Imperial Decree", ogn).
listed(noxian_drummer, "Noxian Drummer", ogn).
listed(peak_guardian, "Peak Guardian", ogn).
listed(salvage, "Salvage", ogn).
listed(solari_chief, "Solari Chief", ogn).
listed(spectral_matron, "Spectral Matron", ogn).
listed(symbol_of_the_solari, "Symbol of the Solari", ogn).
listed(vanguard_helm, "Vanguard Helm", ogn).
listed(vengeance, "Vengeance", ogn).
listed(albus_ferros, "Albus Ferros", ogn).
listed(commander_ledros, "Commander Ledros", ogn).
listed(fiora_victorious, "Fiora, Victorious", ogn).
listed(grand_strategem, "Grand Strategem", ogn).
listed(harnessed_dragon, "Harnessed Dragon", ogn).
listed(karma_channeler, "Karma, Channeler", ogn).
listed(karthus_eternal, "Karthus, Eternal", ogn).
listed(kings_edict, "King's Edict", ogn).
listed(leona_determined, "Leona, Determined", ogn).
listed(machine_evangel, "Machine Evangel", ogn).
listed(sett_kingpin, "Sett, Kingpin", ogn).
listed(shen_kinkou, "Shen, Kinkou", ogn).
listed(baited_hook, "Baited Hook", ogn).
listed(darius_executioner, "Darius, Executioner", ogn).
listed(divine_judgment, "Divine Judgment", ogn).
listed(seal_of_unity, "Seal of Unity", ogn).
listed(viktor_leader, "Viktor, Leader", ogn).
listed(kaisa_daughter_of_the_void, "Kai'Sa, Daughter of the Void", ogn).
listed(icathian_rain, "Icathian Rain", ogn).
listed(volibear_relentless_storm, "Volibear, Relentless Storm", ogn).
listed(stormbringer, "Stormbringer", ogn).
listed(jinx_loose_cannon, "Jinx, Loose Cannon", ogn).
listed(super_mega_death_rocket, "Super Mega Death Rocket!", ogn).
listed(darius_hand_of_noxus, "Darius, Hand of Noxus", ogn).
listed(noxian_guillotine, "Noxian Guillotine", ogn).
listed(ahri_nine_tailed_fox, "Ahri, Nine-Tailed Fox", ogn).
listed(fox_fire, "Fox-Fire", ogn).
listed(lee_sin_blind_monk, "Lee Sin, Blind Monk", ogn).
listed(dragons_rage, "Dragon's Rage", ogn).
listed(yasuo_unforgiven, "Yasuo, Unforgiven", ogn).
listed(last_breath, "Last Breath", ogn).
listed(leona_radiant_dawn, "Leona, Radiant Dawn", ogn).
listed(zenith_blade, "Zenith Blade", ogn).
listed(teemo_swift_scout, "Teemo, Swift Scout", ogn).
listed(guerilla_warfare, "Guerilla Warfare", ogn).
listed(viktor_herald_of_the_arcane, "Viktor, Herald of the Arcane", ogn).
listed(siphon_power, "Siphon Power", ogn).
listed(miss_fortune_bounty_hunter, "Miss Fortune, Bounty Hunter", ogn).
listed(bullet_time, "Bullet Time", ogn).
listed(sett_the_boss, "Sett, The Boss", ogn).
listed(showstopper, "Showstopper", ogn).
listed(recruit, "Recruit", ogn).
listed(sprite, "Sprite", ogn).
listed(altar_to_unity, "Altar to Unity", ogn).
listed(aspirants_climb, "Aspirant's Climb", ogn).
listed(back_alley_bar, "Back-Alley Bar", ogn).
listed(bandle_tree, "Bandle Tree", ogn).
listed(fortified_position, "Fortified Position", ogn).
listed(grove_of_the_god_willow, "Grove of the God-Willow", ogn).
listed(hallowed_tomb, "Hallowed Tomb", ogn).
listed(monastery_of_hirana, "Monastery of Hirana", ogn).
listed(navori_fighting_pit, "Navori Fighting Pit", ogn).
listed(obelisk_of_power, "Obelisk of Power", ogn).
listed(reavers_row, "Reaver's Row", ogn).
listed(reckoners_arena, "Reckoner's Arena", ogn).
listed(sigil_of_the_storm, "Sigil of the Storm", ogn).
listed(startipped_peak, "Startipped Peak", ogn).
listed(targons_peak, "Targon's Peak", ogn).
listed(the_arenas_greatest, "The Arena's Greatest", ogn).
listed(the_candlelit_sanctum, "The Candlelit Sanctum", ogn).
listed(the_dreaming_tree, "The Dreaming Tree", ogn).
listed(the_grand_plaza, "The Grand Plaza", ogn).
listed(trifarian_war_camp, "Trifarian War Camp", ogn).
listed(vilemaws_lair, "Vilemaw's Lair", ogn).
listed(void_gate, "Void Gate", ogn).
listed(windswept_hillock, "Windswept Hillock", ogn).
listed(zaun_warrens, "Zaun Warrens", ogn).
listed(annie_fiery, "Annie, Fiery", ogs).
listed(firestorm, "Firestorm", ogs).
listed(incinerate, "Incinerate", ogs).
listed(yi_meditative, "Yi, Meditative", ogs).
listed(zephyr_sage, "Zephyr Sage", ogs).
listed(lux_illuminated, "Lux, Illuminated", ogs).
listed(garen_rugged, "Garen, Rugged", ogs).
listed(gentlemens_duel, "Gentlemen's Duel", ogs).
listed(yi_honed, "Yi, Honed", ogs).
listed(annie_stubborn, "Annie, Stubborn", ogs).
listed(flash, "Flash", ogs).
listed(blast_of_power, "Blast of Power", ogs).
listed(garen_commander, "Garen, Commander", ogs).
listed(lux_crownguard, "Lux, Crownguard", ogs).
listed(recruit_the_vanguard, "Recruit the Vanguard", ogs).
listed(vanguard_attendant, "Vanguard Attendant", ogs).
listed(annie_dark_child, "Annie, Dark Child", ogs).
listed(tibbers, "Tibbers", ogs).
listed(master_yi_wuju_bladesman, "Master Yi, Wuju Bladesman", ogs).
listed(highlander, "Highlander", ogs).
listed(lux_lady_of_luminosity, "Lux, Lady of Luminosity", ogs).
listed(final_spark, "Final Spark", ogs).
listed(garen_might_of_demacia, "Garen, Might of Demacia", ogs).
listed(decisive_strike, "Decisive Strike", ogs).
listed(against_the_odds, "Against the Odds", sfd).
listed(armed_assailant, "Armed Assailant", sfd).
listed(blood_rush, "Blood Rush", sfd).
listed(bushwhack, "Bushwhack", sfd).
listed(detonate, "Detonate", sfd).
listed(eager_drakehound, "Eager Drakehound", sfd).
listed(gem_jammer, "Gem Jammer", sfd).
listed(sentinel_adept, "Sentinel Adept", sfd).
listed(serrated_dirk, "Serrated Dirk", sfd).
listed(void_drone, "Void Drone", sfd).
listed(angle_shot, "Angle Shot", sfd).
listed(battering_ram, "Battering Ram", sfd).
listed(blast_corps_cadet, "Blast Corps Cadet", sfd).
listed(minotaur_reckoner, "Minotaur Reckoner", sfd).
listed(perched_grimwyrm, "Perched Grimwyrm", sfd).
listed(recurve_bow, "Recurve Bow", sfd).
listed(sudden_storm, "Sudden Storm", sfd).
listed(void_hatchling, "Void Hatchling", sfd).
listed(assembly_rig, "Assembly Rig", sfd).
listed(draven_vanquisher, "Draven, Vanquisher", sfd).
listed(ferrous_forerunner, "Ferrous Forerunner", sfd).
listed(long_sword, "Long Sword", sfd).
listed(piercing_light, "Piercing Light", sfd).
listed(rell_magnetic, "Rell, Magnetic", sfd).
listed(rengar_pouncing, "Rengar, Pouncing", sfd).
listed(rumble_hotheaded, "Rumble, Hotheaded", sfd).
listed(dunebreaker, "Dunebreaker", sfd).
listed(lucian_gunslinger, "Lucian, Gunslinger", sfd).
listed(reksai_breacher, "Rek'Sai, Breacher", sfd).
listed(skyfall_of_areion, "Skyfall of Areion", sfd).
listed(deserts_call, "Desert's Call", sfd).
listed(disarming_rake, "Disarming Rake", sfd).
listed(dorans_shield, "Doran's Shield", sfd).
listed(feral_strength, "Feral Strength", sfd).
listed(guardian_of_the_passage, "Guardian of the Passage", sfd).
listed(lonely_poro, "Lonely Poro", sfd).
listed(navori_scout, "Navori Scout", sfd).
listed(ribbon_dancer, "Ribbon Dancer", sfd).
listed(royal_entourage, "Royal Entourage", sfd).
listed(thwonk, "Thwonk!", sfd).
listed(apprentice_smith, "Apprentice Smith", sfd).
listed(brutalizer, "Brutalizer", sfd).
listed(emperors_divide, "Emperor's Divide", sfd).
listed(legion_quartermaster, "Legion Quartermaster", sfd).
listed(not_so_fast, "Not So Fast", sfd).
listed(poro_snax, "Poro Snax", sfd).
listed(simian_ancestor, "Simian Ancestor", sfd).
listed(stellacorn_herder, "Stellacorn Herder", sfd).
listed(aphelios_exalted, "Aphelios, Exalted", sfd).
listed(azir_ascendant, "Azir, Ascendant", sfd).
listed(guardian_angel, "Guardian Angel", sfd).
listed(heart_of_dark_ice, "Heart of Dark Ice", sfd).
listed(janna_savior, "Janna, Savior", sfd).
listed(jax_unmatched, "Jax, Unmatched", sfd).
listed(needlessly_large_yordle, "Needlessly Large Yordle", sfd).
listed(steraks_gage, "Sterak's Gage", sfd).
listed(irelia_fervent, "Irelia, Fervent", sfd).
listed(ornn_blacksmith, "Ornn, Blacksmith", sfd).
listed(svellsongur, "Svellsongur", sfd).
listed(tianna_crownguard, "Tianna Crownguard", sfd).
listed(aspiring_engineer, "Aspiring Engineer", sfd).
listed(bubble_bot, "Bubble Bot", sfd).
listed(chemtech_cask, "Chemtech Cask", sfd).
listed(cloth_armor, "Cloth Armor", sfd).
listed(forecaster, "Forecaster", sfd).
listed(frigid_touch, "Frigid Touch", sfd).
listed(frostcoat_cub, "Frostcoat Cub", sfd).
listed(gearhead, "Gearhead", sfd).
listed(plundering_poro, "Plundering Poro", sfd).
listed(wages_of_pain, "Wages of Pain", sfd).
listed(breakneck_mech, "Breakneck Mech", sfd).
listed(dropboarder, "Dropboarder", sfd).
listed(experimental_hexplate, "Experimental Hexplate", sfd).
listed(pickpocket, "Pickpocket", sfd).
listed(prize_of_progress, "Prize of Progress", sfd).
listed(production_surge, "Production Surge", sfd).
listed(rocket_barrage, "Rocket Barrage", sfd).
listed(temporal_portal, "Temporal Portal", sfd).
listed(bard_mercurial, "Bard, Mercurial", sfd).
listed(bellows_breath, "Bellows Breath", sfd).
listed(card_sharp, "Card Sharp", sfd).
listed(ezreal_dashing, "Ezreal, Dashing", sfd).
listed(hextech_anomaly, "Hextech Anomaly", sfd).
listed(jayce_man_of_progress, "Jayce, Man of Progress", sfd).
listed(ornn_forge_god, "Ornn, Forge God", sfd).
listed(world_atlas, "World Atlas", sfd).
listed(premonition, "Premonition", sfd).
listed(renata_glasc_mastermind, "Renata Glasc, Mastermind", sfd).
listed(rumble_scrapper, "Rumble, Scrapper", sfd).
listed(the_zero_drive, "The Zero Drive", sfd).
listed(buhru_captain, "Buhru Captain", sfd).
listed(combat_chef, "Combat Chef", sfd).
listed(dauntless_vanguard, "Dauntless Vanguard", sfd).
listed(direwing, "Direwing", sfd).
listed(dorans_blade, "Doran's Blade", sfd).
listed(laurent_bladekeeper, "Laurent Bladekeeper", sfd).
listed(punch_first, "Punch First", sfd).
listed(sea_monkey, "Sea Monkey", sfd).
listed(veteran_poro, "Veteran Poro", sfd).
listed(yordle_explorer, "Yordle Explorer", sfd).
listed(fae_dragon, "Fae Dragon", sfd).
listed(hexdrinker, "Hexdrinker", sfd).
listed(jaull_fish, "Jaull-Fish", sfd).
listed(petricite_monument, "Petricite Monument", sfd).
listed(ruin_runner, "Ruin Runner", sfd).
listed(show_of_strength, "Show of Strength", sfd).
listed(strike_down, "Strike Down", sfd).
listed(warmogs_armor, "Warmog's Armor", sfd).
listed(akshan_mischievous, "Akshan, Mischievous", sfd).
listed(fiora_peerless, "Fiora, Peerless", sfd).
listed(here_to_help, "Here to Help", sfd).
listed(kato_the_arm, "Kato the Arm", sfd).
listed(lucian_merciless, "Lucian, Merciless", sfd).
listed(marching_orders, "Marching Orders", sfd).
listed(trinity_force, "Trinity Force", sfd).
listed(yone_blademaster, "Yone, Blademaster", sfd).
listed(ancient_henge, "Ancient Henge", sfd).
listed(boneshiver, "Boneshiver", sfd).
listed(jax_unrelenting, "Jax, Unrelenting", sfd).
listed(sivir_ambitious, "Sivir, Ambitious", sfd).
listed(black_market_broker, "Black Market Broker", sfd).
listed(called_shot, "Called Shot", sfd).
listed(corrupt_enforcer, "Corrupt Enforcer", sfd).
listed(dorans_ring, "Doran's Ring", sfd).
listed(fae_porter, "Fae Porter", sfd).
listed(loyal_pup, "Loyal Pup", sfd).
listed(master_bingwen, "Master Bingwen", sfd).
listed(overzealous_fan, "Overzealous Fan", sfd).
listed(temptation, "Temptation", sfd).
listed(treasure_hunter, "Treasure Hunter", sfd).
listed(ancient_warmonger, "Ancient Warmonger", sfd).
listed(beast_below, "Beast Below", sfd).
listed(boots_of_swiftness, "Boots of Swiftness", sfd).
listed(cull, "Cull", sfd).
listed(factory_recall, "Factory Recall", sfd).
listed(hard_bargain, "Hard Bargain", sfd).
listed(harpoon_squad, "Harpoon Squad", sfd).
listed(windsinger, "Windsinger", sfd).
listed(edge_of_night, "Edge of Night", sfd).
listed(fizz_trickster, "Fizz, Trickster", sfd).
listed(irelia_graceful, "Irelia, Graceful", sfd).
listed(jae_medarda, "Jae Medarda", sfd).
listed(sivir_mercenary, "Sivir, Mercenary", sfd).
listed(spirit_wheel, "Spirit Wheel", sfd).
listed(switcheroo, "Switcheroo", sfd).
listed(vex_cheerless, "Vex, Cheerless", sfd).
listed(downwell, "Downwell", sfd).
listed(draven_audacious, "Draven, Audacious", sfd).
listed(ezreal_prodigy, "Ezreal, Prodigy", sfd).
listed(last_rites, "Last Rites", sfd).
listed(bonds_of_strength, "Bonds of Strength", sfd).
listed(eminent_benefactor, "Eminent Benefactor", sfd).
listed(eye_of_the_herald, "Eye of the Herald", sfd).
listed(guards, "Guards!", sfd).
listed(honest_broker, "Honest Broker", sfd).
listed(laurent_duelist, "Laurent Duelist", sfd).
listed(royal_guard, "Royal Guard", sfd).
listed(sandshifter, "Sandshifter", sfd).
listed(trusty_ramhound, "Trusty Ramhound", sfd).
listed(zaun_punk, "Zaun Punk", sfd).
listed(b_f_sword, "B.F. Sword", sfd).
listed(blood_money, "Blood Money", sfd).
listed(deathgrip, "Deathgrip", sfd).
listed(drag_under, "Drag Under", sfd).
listed(glasc_mixologist, "Glasc Mixologist", sfd).
listed(rally_the_troops, "Rally the Troops", sfd).
listed(unsung_hero, "Unsung Hero", sfd).
listed(vanguard_armory, "Vanguard Armory", sfd).
listed(altar_of_memories, "Altar of Memories", sfd).
listed(reksai_swarm_queen, "Rek'Sai, Swarm Queen", sfd).
listed(renata_glasc_industrialist, "Renata Glasc, Industrialist", sfd).
listed(sacred_shears, "Sacred Shears", sfd).
listed(soraka_wanderer, "Soraka, Wanderer", sfd).
listed(trove_golem, "Trove Golem", sfd).
listed(undertitan, "Undertitan", sfd).
listed(xin_zhao_vigilant, "Xin Zhao, Vigilant", sfd).
listed(azir_sovereign, "Azir, Sovereign", sfd).
listed(blade_of_the_ruined_king, "Blade of the Ruined King", sfd).
listed(corina_veraza, "Corina Veraza", sfd).
listed(fiora_worthy, "Fiora, Worthy", sfd).
listed(rumble_mechanized_menace, "Rumble, Mechanized Menace", sfd).
listed(danger_zone, "Danger Zone", sfd).
listed(lucian_purifier, "Lucian, Purifier", sfd).
listed(relentless_pursuit, "Relentless Pursuit", sfd).
listed(draven_glorious_executioner, "Draven, Glorious Executioner", sfd).
listed(spinning_axe, "Spinning Axe", sfd).
listed(reksai_void_burrower, "Rek'Sai, Void Burrower", sfd).
listed(void_rush, "Void Rush", sfd).
listed(ornn_fire_below_the_mountain, "Ornn, Fire Below the Mountain", sfd).
listed(forgefire_cape, "Forgefire Cape", sfd).
listed(rabadons_deathcrown, "Rabadon's Deathcrown", sfd).
listed(shurelyas_requiem, "Shurelya's Requiem", sfd).
listed(jax_grandmaster_at_arms, "Jax, Grandmaster at Arms", sfd).
listed(counter_strike, "Counter Strike", sfd).
listed(irelia_blade_dancer, "Irelia, Blade Dancer", sfd).
listed(defiant_dance, "Defiant Dance", sfd).
listed(azir_emperor_of_the_sands, "Azir, Emperor of the Sands", sfd).
listed(arise, "Arise!", sfd).
listed(ezreal_prodigal_explorer, "Ezreal, Prodigal Explorer", sfd).
listed(arcane_shift, "Arcane Shift", sfd).
listed(renata_glasc_chem_baroness, "Renata Glasc, Chem-Baroness", sfd).
listed(hostile_takeover, "Hostile Takeover", sfd).
listed(sivir_battle_mistress, "Sivir, Battle Mistress", sfd).
listed(on_the_hunt, "On the Hunt", sfd).
listed(fiora_grand_duelist, "Fiora, Grand Duelist", sfd).
listed(riposte, "Riposte", sfd).
listed(emperors_dais, "Emperor's Dais", sfd).
listed(forge_of_the_fluft, "Forge of the Fluft", sfd).
listed(forgotten_monument, "Forgotten Monument", sfd).
listed(hall_of_legends, "Hall of Legends", sfd).
listed(marai_spire, "Marai Spire", sfd).
listed(minefield, "Minefield", sfd).
listed(ornns_forge, "Ornn's Forge", sfd).
listed(power_nexus, "Power Nexus", sfd).
listed(ravenbloom_conservatory, "Ravenbloom Conservatory", sfd).
listed(rockfall_path, "Rockfall Path", sfd).
listed(seat_of_power, "Seat of Power", sfd).
listed(sunken_temple, "Sunken Temple", sfd).
listed(the_papertree, "The Papertree", sfd).
listed(treasure_hoard, "Treasure Hoard", sfd).
listed(veiled_temple, "Veiled Temple", sfd).
listed(gold, "Gold", sfd).
listed(arena_kingpin, "Arena Kingpin", unl).
listed(inferna, "Inferna", unl).
listed(mischievous_marai, "Mischievous Marai", unl).
listed(prepared_neophyte, "Prepared Neophyte", unl).
listed(revna_the_lorekeeper, "Revna the Lorekeeper", unl).
listed(sharkling, "Sharkling", unl).
listed(smite, "Smite", unl).
listed(towering_pairofant, "Towering Pairofant", unl).
listed(upstage_comedy, "Upstage Comedy", unl).
listed(vault_breaker, "Vault Breaker", unl).
listed(fresh_beans, "Fresh Beans", unl).
listed(lord_broadmane, "Lord Broadmane", unl).
listed(lotus_trap, "Lotus Trap", unl).
listed(monster_harpoon, "Monster Harpoon", unl).
listed(right_of_conquest, "Right of Conquest", unl).
listed(scorchclaw, "Scorchclaw", unl).
listed(square_up, "Square Up", unl).
listed(yeti_brawler, "Yeti Brawler", unl).
listed(blighted_battleaxe, "Blighted Battleaxe", unl).
listed(dancing_grenade, "Dancing Grenade", unl).
listed(grim_apothecary, "Grim Apothecary", unl).
listed(jhin_murderous_artist, "Jhin, Murderous Artist", unl).
listed(katarina_reckless, "Katarina, Reckless", unl).
listed(rengar_unseen, "Rengar, Unseen", unl).
listed(undying_legion, "Undying Legion", unl).
listed(xerath_freed, "Xerath, Freed", unl).
listed(inviolus_vox, "Inviolus Vox", unl).
listed(pyke_dockside_butcher, "Pyke, Dockside Butcher", unl).
listed(red_brambleback, "Red Brambleback", unl).
listed(vi_hotheaded, "Vi, Hotheaded", unl).
listed(combat_experience, "Combat Experience", unl).
listed(double_trouble, "Double Trouble", unl).
listed(frisky_hunter, "Frisky Hunter", unl).
listed(herald_of_spring, "Herald of Spring", unl).
listed(monch, "Monch", unl).
listed(mutated_mouser, "Mutated Mouser", unl).
listed(shadow_watcher, "Shadow Watcher", unl).
listed(skyward_strike, "Skyward Strike", unl).
listed(soul_sword, "Soul Sword", unl).
listed(wuju_apprentice, "Wuju Apprentice", unl).
listed(allay_eager_admirer, "Allay, Eager Admirer", unl).
listed(back_off, "Back Off", unl).
listed(enthusiastic_promoter, "Enthusiastic Promoter", unl).
listed(flurry_of_feathers, "Flurry of Feathers", unl).
listed(forgotten_signpost, "Forgotten Signpost", unl).
listed(friendship, "Friendship", unl).
listed(mosstomper, "Mosstomper", unl).
listed(trevor_snoozebottom, "Trevor Snoozebottom", unl).
listed(honeyfruit, "Honeyfruit", unl).
listed(iascylla, "Iascylla", unl).
listed(ivern_nurturer, "Ivern, Nurturer", unl).
listed(nami_headstrong, "Nami, Headstrong", unl).
listed(scuttle_crab, "Scuttle Crab", unl).
listed(tricksy_tentacles, "Tricksy Tentacles", unl).
listed(vex_mocking, "Vex, Mocking", unl).
listed(yuumi_magical_cat, "Yuumi, Magical Cat", unl).
listed(alpha_wildclaw, "Alpha Wildclaw", unl).
listed(lillia_protector_of_dreams, "Lillia, Protector of Dreams", unl).
listed(master_yi_unstoppable, "Master Yi, Unstoppable", unl).
listed(vilemaw, "Vilemaw", unl).
listed(downstage_dramatics, "Downstage Dramatics", unl).
listed(dramatic_visionary, "Dramatic Visionary", unl).
listed(eclipse, "Eclipse", unl).
listed(fate_weaver, "Fate Weaver", unl).
listed(icevale_archer, "Icevale Archer", unl).
listed(moonlight_affliction, "Moonlight Affliction", unl).
listed(ruined_rex, "Ruined Rex", unl).
listed(spectral_centaur, "Spectral Centaur", unl).
listed(sprite_burst, "Sprite Burst", unl).
listed(turn_to_dust, "Turn to Dust", unl).
listed(chakram_dancer, "Chakram Dancer", unl).
listed(crescent_strike, "Crescent Strike", unl).
listed(deadly_flourish, "Deadly Flourish", unl).
listed(frigid_jewel, "Frigid Jewel", unl).
listed(gustwalker, "Gustwalker", unl).
listed(petal_pixie, "Petal Pixie", unl).
listed(soul_shepherd, "Soul Shepherd", unl).
listed(sprite_fountain, "Sprite Fountain", unl).
listed(diana_lunari, "Diana, Lunari", unl).
listed(hwei_brooding_painter, "Hwei, Brooding Painter", unl).
listed(keeper_of_masks, "Keeper of Masks", unl).
listed(lillia_fae_fawn, "Lillia, Fae Fawn", unl).
listed(smoke_and_mirrors, "Smoke and Mirrors", unl).
listed(sprite_queen, "Sprite Queen", unl).
listed(sumpworks_map, "Sumpworks Map", unl).
listed(zilean_time_mage, "Zilean, Time Mage", unl).
listed(blue_sentinel, "Blue Sentinel", unl).
listed(gutter_palace, "Gutter Palace", unl).
listed(jhin_meticulous_killer, "Jhin, Meticulous Killer", unl).
listed(leblanc_everywhere_at_once, "LeBlanc, Everywhere at Once", unl).
listed(concentrate, "Concentrate", unl).
listed(demacian_diplomat, "Demacian Diplomat", unl).
listed(dragonsoul_sage, "Dragonsoul Sage", unl).
listed(gemhand_hunter, "Gemhand Hunter", unl).
listed(grim_resolve, "Grim Resolve", unl).
listed(hunters_machete, "Hunter's Machete", unl).
listed(kinkou_initiate, "Kinkou Initiate", unl).
listed(targonian_visionary, "Targonian Visionary", unl).
listed(towering_combatant, "Towering Combatant", unl).
listed(voracious_gromp, "Voracious Gromp", unl).
listed(call_to_battle, "Call to Battle", unl).
listed(crowd_favorite, "Crowd Favorite", unl).
listed(disposal_order, "Disposal Order", unl).
listed(gentle_gemdragon, "Gentle Gemdragon", unl).
listed(imposing_challenger, "Imposing Challenger", unl).
listed(repulse, "Repulse", unl).
listed(stare_down, "Stare Down", unl).
listed(wily_newtfish, "Wily Newtfish", unl).
listed(blood_rose, "Blood Rose", unl).
listed(clash_of_giants, "Clash of Giants", unl).
listed(determined_sentry, "Determined Sentry", unl).
listed(irresistible_faefolk, "Irresistible Faefolk", unl).
listed(master_yi_tempered, "Master Yi, Tempered", unl).
listed(nidalee_cat_form, "Nidalee, Cat Form", unl).
listed(nilah_joyful_ascetic, "Nilah, Joyful Ascetic", unl).
listed(poppy_paragon, "Poppy, Paragon", unl).
listed(arachnoid_horror, "Arachnoid Horror", unl).
listed(elder_dragon, "Elder Dragon", unl).
listed(khazix_evolving_hunter, "Kha'Zix, Evolving Hunter", unl).
listed(rengar_trophy_hunter, "Rengar, Trophy Hunter", unl).
listed(bewitching_spirit, "Bewitching Spirit", unl).
listed(crescent_guardian, "Crescent Guardian", unl).
listed(evershade_stalker, "Evershade Stalker", unl).
listed(isolate, "Isolate", unl).
listed(lunar_boon, "Lunar Boon", unl).
listed(megatusk, "Megatusk", unl).
listed(mister_root, "Mister Root", unl).
listed(star_crossed, "Star-Crossed", unl).
listed(vicious_snapjaws, "Vicious Snapjaws", unl).
listed(walking_roost, "Walking Roost", unl).
listed(abandon, "Abandon", unl).
listed(angler_beast, "Angler Beast", unl).
listed(blast_cone, "Blast Cone", unl).
listed(existential_dread, "Existential Dread", unl).
listed(insightful_investigator, "Insightful Investigator", unl).
listed(scryers_bloom, "Scryer's Bloom", unl).
listed(sinister_poro, "Sinister Poro", unl).
listed(the_list, "The List", unl).
listed(bone_skewer, "Bone Skewer", unl).
listed(conscription, "Conscription", unl).
listed(evelynn_entrancing, "Evelynn, Entrancing", unl).
listed(heedless_resurrection, "Heedless Resurrection", unl).
listed(khazix_mutating_horror, "Kha'Zix, Mutating Horror", unl).
listed(maduli_the_gatekeeper, "Maduli the Gatekeeper", unl).
listed(pyke_returned, "Pyke, Returned", unl).
listed(syndra_transcendent, "Syndra, Transcendent", unl).
listed(baron_nashor, "Baron Nashor", unl).
listed(cursed_sarcophagus, "Cursed Sarcophagus", unl).
listed(diana_no_longer_human, "Diana, No Longer Human", unl).
listed(vex_apathetic, "Vex, Apathetic", unl).
listed(bandle_soldier, "Bandle Soldier", unl).
listed(black_rose_dignitary, "Black Rose Dignitary", unl).
listed(carrion_dredger, "Carrion Dredger", unl).
listed(crimson_pigeons, "Crimson Pigeons", unl).
listed(heroic_charge, "Heroic Charge", unl).
listed(loyal_poro, "Loyal Poro", unl).
listed(scrutinizing_sergeant, "Scrutinizing Sergeant", unl).
listed(shepherds_heirloom, "Shepherd's Heirloom", unl).
listed(soul_harvest, "Soul Harvest", unl).
listed(ultrasoft_poro, "Ultrasoft Poro", unl).
listed(divining_shells, "Divining Shells", unl).
listed(enthralling_protector, "Enthralling Protector", unl).
listed(mageseeker_investigator, "Mageseeker Investigator", unl).
listed(safety_inspector, "Safety Inspector", unl).
listed(shadows_call, "Shadow's Call", unl).
listed(stalking_wolf, "Stalking Wolf", unl).
listed(starhound, "Starhound", unl).
listed(undying_loyalty, "Undying Loyalty", unl).
listed(ashe_focused, "Ashe, Focused", unl).
listed(atakhan, "Atakhan", unl).
listed(galio_indefatigable, "Galio, Indefatigable", unl).
listed(leblanc_fragmented, "LeBlanc, Fragmented", unl).
listed(sacrifice, "Sacrifice", unl).
listed(shard_of_undoing, "Shard of Undoing", unl).
listed(tactical_retreat, "Tactical Retreat", unl).
listed(vi_peacekeeper, "Vi, Peacekeeper", unl).
listed(ivern_friend_to_all, "Ivern, Friend to All", unl).
listed(poppy_defender_of_the_meek, "Poppy, Defender of the Meek", unl).
listed(rift_herald, "Rift Herald", unl).
listed(the_ruination, "The Ruination", unl).
listed(jhin_virtuoso, "Jhin, Virtuoso", unl).
listed(curtain_call, "Curtain Call", unl).
listed(rengar_pridestalker, "Rengar, Pridestalker", unl).
listed(thrill_of_the_hunt, "Thrill of the Hunt", unl).
listed(pyke_bloodharbor_ripper, "Pyke, Bloodharbor Ripper", unl).
listed(death_from_below, "Death from Below", unl).
listed(vi_piltover_enforcer, "Vi, Piltover Enforcer", unl).
listed(hextech_gauntlets, "Hextech Gauntlets", unl).
listed(lillia_bashful_bloom, "Lillia, Bashful Bloom", unl).
listed(lilting_lullaby, "Lilting Lullaby", unl).
listed(master_yi_wuju_master, "Master Yi, Wuju Master", unl).
listed(alpha_strike, "Alpha Strike", unl).
listed(vex_gloomist, "Vex, Gloomist", unl).
listed(shadow, "Shadow", unl).
listed(ivern_green_father, "Ivern, Green Father", unl).
listed(daisy, "Daisy!", unl).
listed(diana_scorn_of_the_moon, "Diana, Scorn of the Moon", unl).
listed(moonfall, "Moonfall", unl).
listed(leblanc_deceiver, "LeBlanc, Deceiver", unl).
listed(mirror_image, "Mirror Image", unl).
listed(khazix_voidreaver, "Kha'Zix, Voidreaver", unl).
listed(void_assault, "Void Assault", unl).
listed(poppy_keeper_of_the_hammer, "Poppy, Keeper of the Hammer", unl).
listed(keepers_verdict, "Keeper's Verdict", unl).
listed(abandoned_hall, "Abandoned Hall", unl).
listed(altar_of_blood, "Altar of Blood", unl).
listed(amateur_recital, "Amateur Recital", unl).
listed(black_flame_altar, "Black Flame Altar", unl).
listed(dusk_rose_lab, "Dusk Rose Lab", unl).
listed(forbidding_waste, "Forbidding Waste", unl).
listed(forgotten_library, "Forgotten Library", unl).
listed(frozen_fortress, "Frozen Fortress", unl).
listed(gardens_of_becoming, "Gardens of Becoming", unl).
listed(rippers_bay, "Ripper's Bay", unl).
listed(star_spring, "Star Spring", unl).
listed(the_academy, "The Academy", unl).
listed(trapping_grounds, "Trapping Grounds", unl).
listed(valley_of_idols, "Valley of Idols", unl).
listed(vaults_of_helia, "Vaults of Helia", unl).
listed(baron_pit, "Baron Pit", unl).
listed(bird, "Bird", unl).
listed(brush, "Brush", unl).
listed(reflection, "Reflection", unl).
listed(baccai_sandspinner, "Baccai Sandspinner", ven).
listed(blade_twirler, "Blade Twirler", ven).
listed(brittle_steel, "Brittle Steel", ven).
listed(dune_surfer, "Dune Surfer", ven).
listed(forsaken_baccai, "Forsaken Baccai", ven).
listed(oasis_raider, "Oasis Raider", ven).
listed(punching_poro, "Punching Poro", ven).
listed(ruthless_strike, "Ruthless Strike", ven).
listed(baccai_reaper, "Baccai Reaper", ven).
listed(consuming_curse, "Consuming Curse", ven).
listed(pendulum_blade, "Pendulum Blade", ven).
listed(perfect_execution, "Perfect Execution", ven).
listed(shadow_assassin, "Shadow Assassin", ven).
listed(shadow_fiend, "Shadow Fiend", ven).
listed(decree_of_rage, "Decree of Rage", ven).
listed(eclipse_dragon, "Eclipse Dragon", ven).
listed(morgana_vindictive, "Morgana, Vindictive", ven).
listed(rage_amplifier, "Rage Amplifier", ven).
listed(renekton_rage_fueled, "Renekton, Rage Fueled", ven).
listed(twilight_reveler, "Twilight Reveler", ven).
listed(akali_deadly_weapon, "Akali, Deadly Weapon", ven).
listed(endless_riches, "Endless Riches", ven).
listed(zed_from_the_shadows, "Zed, From the Shadows", ven).
listed(affectionate_poro, "Affectionate Poro", ven).
listed(esteemed_hierophant, "Esteemed Hierophant", ven).
listed(field_musicians, "Field Musicians", ven).
listed(hand_hammer, "Hand Hammer", ven).
listed(mournful_witness, "Mournful Witness", ven).
listed(ol_poro, "Ol' Poro", ven).
listed(serene_ascetic, "Serene Ascetic", ven).
listed(twilight_shroud, "Twilight Shroud", ven).
listed(frostcoat_mother, "Frostcoat Mother", ven).
listed(pakaa_protector, "Pakaa Protector", ven).
listed(resonating_strike, "Resonating Strike", ven).
listed(sanction, "Sanction", ven).
listed(sandstone_chimera, "Sandstone Chimera", ven).
listed(tomb_raider_barbara, "Tomb-Raider Barbara", ven).
listed(akali_silent, "Akali, Silent", ven).
listed(crumbling_sands, "Crumbling Sands", ven).
listed(decree_of_focus, "Decree of Focus", ven).
listed(riven_shattered, "Riven, Shattered", ven).
listed(shen_scourge_of_shadows, "Shen, Scourge of Shadows", ven).
listed(steel_paws, "Steel Paws", ven).
listed(astral_heron, "Astral Heron", ven).
listed(helm_of_suppression, "Helm of Suppression", ven).
listed(nasus_ascended, "Nasus, Ascended", ven).
listed(apprentice_mage, "Apprentice Mage", ven).
listed(cloud_drake, "Cloud Drake", ven).
listed(dredge_up, "Dredge Up", ven).
listed(grumpy_rockbear, "Grumpy Rockbear", ven).
listed(iterative_design, "Iterative Design", ven).
listed(mesmerize, "Mesmerize", ven).
listed(otterpus, "Otterpus", ven).
listed(questionable_tome, "Questionable Tome", ven).
listed(applied_researchers, "Applied Researchers", ven).
listed(clairvoyance, "Clairvoyance", ven).
listed(covert_informant, "Covert Informant", ven).
listed(patched_porobot, "Patched Porobot", ven).
listed(shock_blast, "Shock Blast", ven).
listed(sky_cruiser, "Sky Cruiser", ven).
listed(decree_of_insight, "Decree of Insight", ven).
listed(hextech_formula, "Hextech Formula", ven).
listed(nasus_guardian_of_knowledge, "Nasus, Guardian of Knowledge", ven).
listed(plaza_guardian, "Plaza Guardian", ven).
listed(swain_visionary, "Swain, Visionary", ven).
listed(temporal_breach, "Temporal Breach", ven).
listed(bottled_constellation, "Bottled Constellation", ven).
listed(jayce_brilliant_inventor, "Jayce, Brilliant Inventor", ven).
listed(mel_newly_awakened, "Mel, Newly Awakened", ven).
listed(brutal_hunter, "Brutal Hunter", ven).
listed(fretful_feline, "Fretful Feline", ven).
listed(guttural_roar, "Guttural Roar", ven).
listed(jagged_cutlass, "Jagged Cutlass", ven).
listed(legion_marauder, "Legion Marauder", ven).
listed(platewyrm_egg, "Platewyrm Egg", ven).
listed(repair_specialist, "Repair Specialist", ven).
listed(tools_of_empire, "Tools of Empire", ven).
listed(baccai_witherclaw, "Baccai Witherclaw", ven).
listed(dame_the_despoiler, "Dame the Despoiler", ven).
listed(noxian_demolitionist, "Noxian Demolitionist", ven).
listed(onslaught, "Onslaught", ven).
listed(profiteer, "Profiteer", ven).
listed(rampage, "Rampage", ven).
listed(ambessa_the_wolf, "Ambessa, The Wolf", ven).
listed(decree_of_strength, "Decree of Strength", ven).
listed(gangplank_naval, "Gangplank, Naval", ven).
listed(hextech_disc, "Hextech Disc", ven).
listed(jayce_hammer_in_hand, "Jayce, Hammer in Hand", ven).
listed(wild_claw, "Wild Claw", ven).
listed(cataclysmic_duel, "Cataclysmic Duel", ven).
listed(corrupted_dragon, "Corrupted Dragon", ven).
listed(renekton_brute, "Renekton, Brute", ven).
listed(kinkou_lifeblade, "Kinkou Lifeblade", ven).
listed(mask_mother, "Mask Mother", ven).
listed(shadow_order_disciple, "Shadow Order Disciple", ven).
listed(shadowblade_lurker, "Shadowblade Lurker", ven).
listed(spiderling, "Spiderling", ven).
listed(stargazer, "Stargazer", ven).
listed(tornado_warrior, "Tornado Warrior", ven).
listed(up_from_the_deep, "Up from the Deep", ven).
listed(gust_monk, "Gust Monk", ven).
listed(ravenbloom_prefect, "Ravenbloom Prefect", ven).
listed(shadows_of_the_past, "Shadows of the Past", ven).
listed(tail_cloaked_matriarch, "Tail-Cloaked Matriarch", ven).
listed(twilight_step, "Twilight Step", ven).
listed(wind_and_ghosts, "Wind and Ghosts", ven).
listed(decree_of_discord, "Decree of Discord", ven).
listed(forgotten_relic, "Forgotten Relic", ven).
listed(illaoi_prophet_of_the_great_kraken, "Illaoi, Prophet of the Great Kraken", ven).
listed(mel_defiant_soul, "Mel, Defiant Soul", ven).
listed(minah_swiftfoot, "Minah Swiftfoot", ven).
listed(zed_without_a_sound, "Zed, Without a Sound", ven).
listed(kennen_storm_of_shuriken, "Kennen, Storm of Shuriken", ven).
listed(kharox, "Kharox", ven).
listed(ocean_drake, "Ocean Drake", ven).
listed(dragon_form, "Dragon Form", ven).
listed(disciple_of_shen, "Disciple of Shen", ven).
listed(horns_of_the_dragon, "Horns of the Dragon", ven).
listed(keeper_of_law, "Keeper of Law", ven).
listed(masa_crashing_thunder, "Masa, Crashing Thunder", ven).
listed(reluctant_leader, "Reluctant Leader", ven).
listed(solari_sunhawk, "Solari Sunhawk", ven).
listed(soulspinner, "Soulspinner", ven).
listed(escaped_grayback, "Escaped Grayback", ven).
listed(hungry_wolf, "Hungry Wolf", ven).
listed(ki_barrier, "Ki Barrier", ven).
listed(lacerate, "Lacerate", ven).
listed(noxian_emissary, "Noxian Emissary", ven).
listed(sacred_protector, "Sacred Protector", ven).
listed(aurok_general, "Aurok General", ven).
listed(decree_of_unity, "Decree of Unity", ven).
listed(fallen_feline, "Fallen Feline", ven).
listed(glowstone, "Glowstone", ven).
listed(kayle_justified, "Kayle, Justified", ven).
listed(kennen_keeper_of_balance, "Kennen, Keeper of Balance", ven).
listed(ambessa_respected_and_feared, "Ambessa, Respected and Feared", ven).
listed(shady_spectacles, "Shady Spectacles", ven).
listed(shen_leader_of_the_kinkou_order, "Shen, Leader of the Kinkou Order", ven).
listed(akali_rogue_assassin, "Akali, Rogue Assassin", ven).
listed(shuriken_flip, "Shuriken Flip", ven).
listed(renekton_butcher_of_the_sands, "Renekton, Butcher of the Sands", ven).
listed(dominus, "Dominus", ven).
listed(zed_master_of_shadows, "Zed, Master of Shadows", ven).
listed(death_mark, "Death Mark", ven).
listed(nasus_curator_of_the_sands, "Nasus, Curator of the Sands", ven).
listed(siphoning_strike, "Siphoning Strike", ven).
listed(shen_eye_of_twilight, "Shen, Eye of Twilight", ven).
listed(shadow_dash, "Shadow Dash", ven).
listed(jayce_defender_of_tomorrow, "Jayce, Defender of Tomorrow", ven).
listed(acceleration_gate, "Acceleration Gate", ven).
listed(mel_souls_reflection, "Mel, Soul's Reflection", ven).
listed(rebuttal, "Rebuttal", ven).
listed(ambessa_matriarch_of_war, "Ambessa, Matriarch of War", ven).
listed(public_execution, "Public Execution", ven).
listed(kennen_heart_of_the_tempest, "Kennen, Heart of the Tempest", ven).
listed(lightning_rush, "Lightning Rush", ven).
listed(dragon_roost, "Dragon Roost", ven).
listed(heisho_shell_of_the_world, "Heisho, Shell of the World", ven).
listed(kinkou_temple, "Kinkou Temple", ven).
listed(mystic_vortex, "Mystic Vortex", ven).
listed(piltovan_forge, "Piltovan Forge", ven).
listed(protective_sands, "Protective Sands", ven).
listed(risen_altar, "Risen Altar", ven).
listed(sandswept_tomb, "Sandswept Tomb", ven).
listed(shadow_temple, "Shadow Temple", ven).
listed(threshold_of_the_gray, "Threshold of the Gray", ven).
listed(amateur_demolitionist, "Amateur Demolitionist", rad).
listed(banner_of_conquest, "Banner of Conquest", rad).
listed(bilgewater_tracker, "Bilgewater Tracker", rad).
listed(brawl, "Brawl", rad).
listed(lingering_animus, "Lingering Animus", rad).
listed(scorched_earth, "Scorched Earth", rad).
listed(rally_for_war, "Rally for War", rad).
listed(war_scout, "War Scout", rad).
listed(antagonistic_apparatus, "Antagonistic Apparatus", rad).
listed(forbidden_technique, "Forbidden Technique", rad).
listed(incorrigible_construct, "Incorrigible Construct", rad).
listed(runeblade_anvil, "Runeblade Anvil", rad).
listed(lost_to_the_sands, "Lost to the Sands", rad).
listed(shimmering_swimmer, "Shimmering Swimmer", rad).
listed(akali_brash, "Akali, Brash", rad).
listed(coalesced_energy, "Coalesced Energy", rad).
listed(detonation_amplifier, "Detonation Amplifier", rad).
listed(drakehound_packmaster, "Drakehound Packmaster", rad).
listed(firebrand_raider, "Firebrand Raider", rad).
listed(mordekaiser_twice_slain, "Mordekaiser, Twice Slain", rad).
listed(ekko_revolutionary, "Ekko, Revolutionary", rad).
listed(whirling_twirligig, "Whirling Twirligig", rad).
listed(ziggs_short_fused, "Ziggs, Short-Fused", rad).
listed(blossoming_dreamroot, "Blossoming Dreamroot", rad).
listed(consult_the_heavens, "Consult the Heavens", rad).
listed(entrenched_boar, "Entrenched Boar", rad).
listed(iridescent_avian, "Iridescent Avian", rad).
listed(ki_burst, "Ki Burst", rad).
listed(life_from_stone, "Life from Stone", rad).
listed(sanctum_conservator, "Sanctum Conservator", rad).
listed(stoic_ferryman, "Stoic Ferryman", rad).
listed(battle_preparations, "Battle Preparations", rad).
listed(command_attack, "Command: Attack", rad).
listed(hunker_down, "Hunker Down", rad).
listed(invigorating_bloom, "Invigorating Bloom", rad).
listed(storm_raptor, "Storm Raptor", rad).
listed(watchful_curator, "Watchful Curator", rad).
listed(ahri_confident, "Ahri, Confident", rad).
listed(ephemeral_ward, "Ephemeral Ward", rad).
listed(heartening_soul, "Heartening Soul", rad).
listed(hush, "Hush", rad).
listed(orianna_exquisite, "Orianna, Exquisite", rad).
listed(riven_broken_blade, "Riven, Broken Blade", rad).
listed(hunting_blind, "Hunting Blind", rad).
listed(ksante_dauntless, "K'Sante, Dauntless", rad).
listed(resplendent_rostrum, "Resplendent Rostrum", rad).
listed(fanfare, "Fanfare", rad).
listed(high_note, "High Note", rad).
listed(industrious_mechsmith, "Industrious Mechsmith", rad).
listed(mysterious_chronomancer, "Mysterious Chronomancer", rad).
listed(parallel_convergence, "Parallel Convergence", rad).
listed(resource_extractor, "Resource Extractor", rad).
listed(strigian_oracle, "Strigian Oracle", rad).
listed(trinket_peddler, "Trinket Peddler", rad).
listed(clanging_sentry, "Clanging Sentry", rad).
listed(improvised_projectile, "Improvised Projectile", rad).
listed(piltovan_guidebot, "Piltovan Guidebot", rad).
listed(riptide_mage, "Riptide Mage", rad).
listed(supernova, "Supernova", rad).
listed(the_empyrean, "The Empyrean", rad).
listed(ekko_ingenious, "Ekko, Ingenious", rad).
listed(gravity_field, "Gravity Field", rad).
listed(kaisa_rebel, "Kai'Sa, Rebel", rad).
listed(scrutinizing_scope, "Scrutinizing Scope", rad).
listed(seraphine_inspiring, "Seraphine, Inspiring", rad).
listed(spirit_of_the_forge, "Spirit of the Forge", rad).
listed(clocktower_guardian, "Clocktower Guardian", rad).
listed(orianna_mechanical_marvel, "Orianna, Mechanical Marvel", rad).
listed(zero_point_inflection, "Zero Point Inflection", rad).
listed(hold_em, "Hold 'Em", rad).
listed(nazuman_ntofo, "Nazuman Ntofo", rad).
listed(overloaded_traveler, "Overloaded Traveler", rad).
listed(pillaged_armory, "Pillaged Armory", rad).
listed(raving_witness, "Raving Witness", rad).
listed(skystrike_squadron, "Skystrike Squadron", rad).
listed(sneaky_zeebles, "Sneaky Zeebles", rad).
listed(wrath_of_the_freljord, "Wrath of the Freljord", rad).
listed(armored_tusker, "Armored Tusker", rad).
listed(avalanche, "Avalanche", rad).
listed(bloodscent_swarm, "Bloodscent Swarm", rad).
listed(elnuk_herd, "Elnuk Herd", rad).
listed(primordial_roar, "Primordial Roar", rad).
listed(stalwart_goatherd, "Stalwart Goatherd", rad).
listed(cataclysm, "Cataclysm", rad).
listed(graves_blasting_through, "Graves, Blasting Through", rad).
listed(ksante_courageous, "K'Sante, Courageous", rad).
listed(portable_portal, "Portable Portal", rad).
listed(staunch_survivor, "Staunch Survivor", rad).
listed(titanic_shrine, "Titanic Shrine", rad).
listed(evelynn_consuming, "Evelynn, Consuming", rad).
listed(jarvan_iv_martial_paragon, "Jarvan IV, Martial Paragon", rad).
listed(seraphic_wyvern, "Seraphic Wyvern", rad).
listed(disposal_expert, "Disposal Expert", rad).
listed(explosimian, "Explosimian", rad).
listed(momentary_companion, "Momentary Companion", rad).
listed(satchel_charge, "Satchel Charge", rad).
listed(siren_of_the_shallows, "Siren of the Shallows", rad).
listed(sirens_song, "Siren's Song", rad).
listed(suave_negotiator, "Suave Negotiator", rad).
listed(the_waters_wage, "The Waters' Wage", rad).
listed(an_offer_you_cant_refuse, "An Offer You Can't Refuse", rad).
listed(demon_shade, "Demon Shade", rad).
listed(gutter_guardian, "Gutter Guardian", rad).
listed(pitiless_stalker, "Pitiless Stalker", rad).
listed(reckless_innovator, "Reckless Innovator", rad).
listed(the_good_stuff, "The Good Stuff", rad).
listed(bedeviling_stranger, "Bedeviling Stranger", rad).
listed(bushwhack_trap, "Bushwhack Trap", rad).
listed(evelynn_in_control, "Evelynn, In Control", rad).
listed(lulu_whimsical, "Lulu, Whimsical", rad).
listed(mechanical_bandit, "Mechanical Bandit", rad).
listed(ziggs_explosive, "Ziggs, Explosive", rad).
listed(angler_wyrm, "Angler Wyrm", rad).
listed(riven_deserter, "Riven, Deserter", rad).
listed(transpositionist, "Transpositionist", rad).
listed(concert_poster, "Concert Poster", rad).
listed(for_demacia, "For Demacia!", rad).
listed(herald_of_the_emperor, "Herald of the Emperor", rad).
listed(hunting_dog, "Hunting Dog", rad).
listed(meticulous_restorationist, "Meticulous Restorationist", rad).
listed(one_two_punch, "One-Two Punch", rad).
listed(party_crasher, "Party Crasher", rad).
listed(protectors_shield, "Protector's Shield", rad).
listed(burn_away, "Burn Away", rad).
listed(dune_devourer, "Dune Devourer", rad).
listed(mournful_spirit, "Mournful Spirit", rad).
listed(rousing_display, "Rousing Display", rad).
listed(steadfast_outrider, "Steadfast Outrider", rad).
listed(trifarian_captain, "Trifarian Captain", rad).
listed(battlefield_armorer, "Battlefield Armorer", rad).
listed(demacian_illuminators, "Demacian Illuminators", rad).
listed(heimerdinger_academy_instructor, "Heimerdinger, Academy Instructor", rad).
listed(jarvan_iv_royal_heir, "Jarvan IV, Royal Heir", rad).
listed(raucous_anthem, "Raucous Anthem", rad).
listed(remember_the_fallen, "Remember the Fallen", rad).
listed(dockside_lock_up, "Dockside Lock-Up", rad).
listed(mordekaiser_dominating, "Mordekaiser, Dominating", rad).
listed(seraphine_not_alone, "Seraphine, Not Alone", rad).
listed(ekko_boy_who_shattered_time, "Ekko, Boy Who Shattered Time", rad).
listed(chronobreak, "Chronobreak", rad).
listed(ziggs_hexplosives_expert, "Ziggs, Hexplosives Expert", rad).
listed(hexplosive_minefield, "Hexplosive Minefield", rad).
listed(mordekaiser_iron_revenant, "Mordekaiser, Iron Revenant", rad).
listed(realm_of_death, "Realm of Death", rad).
listed(orianna_lady_of_clockwork, "Orianna, Lady of Clockwork", rad).
listed(the_ball, "The Ball", rad).
listed(ksante_pride_of_nazumah, "K'Sante, Pride of Nazumah", rad).
listed(ntofo_strikes, "Ntofo Strikes", rad).
listed(riven_the_exile, "Riven, The Exile", rad).
listed(blade_of_the_exile, "Blade of the Exile", rad).
listed(seraphine_starry_eyed_songstress, "Seraphine, Starry-Eyed Songstress", rad).
listed(encore, "Encore", rad).
listed(evelynn_agonys_embrace, "Evelynn, Agony's Embrace", rad).
listed(last_caress, "Last Caress", rad).
listed(jarvan_iv_exemplar_of_demacia, "Jarvan IV, Exemplar of Demacia", rad).
listed(demacian_standard, "Demacian Standard", rad).
listed(bandle_scouts_academy, "Bandle Scouts' Academy", rad).
listed(black_market, "Black Market", rad).
listed(black_rose_sanctum, "Black Rose Sanctum", rad).
listed(cosmic_vista, "Cosmic Vista", rad).
listed(durand_memorial, "Durand Memorial", rad).
listed(firelights_hideout, "Firelights' Hideout", rad).
listed(hunters_circle, "Hunters' Circle", rad).
listed(packed_amphitheater, "Packed Amphitheater", rad).
listed(rakelstake, "Rakelstake", rad).
listed(ruined_monastery, "Ruined Monastery", rad).
listed(neeko_blending_in, "Neeko, Blending In", rad).
listed(mech, "Mech", token).
listed(sand_soldier, "Sand Soldier", token).
listed(shadow_clone, "Shadow Clone", token).
listed(tentacle, "Tentacle", token).
listed(bomb, "Bomb", token).

% Other names under which a card has been printed or exported.
also_named(kaisa_daughter_of_the_void, "Daughter of the Void").
also_named(volibear_relentless_storm, "Relentless Storm").
also_named(jinx_loose_cannon, "Loose Cannon").
also_named(darius_hand_of_noxus, "Hand of Noxus").
also_named(ahri_nine_tailed_fox, "Nine-Tailed Fox").
also_named(lee_sin_blind_monk, "Blind Monk").
also_named(yasuo_unforgiven, "Unforgiven").
also_named(leona_radiant_dawn, "Radiant Dawn").
also_named(teemo_swift_scout, "Swift Scout").
also_named(viktor_herald_of_the_arcane, "Herald of the Arcane").
also_named(miss_fortune_bounty_hunter, "Bounty Hunter").
also_named(sett_the_boss, "The Boss").
also_named(yi_meditative, "Master Yi, Meditative").
also_named(yi_honed, "Master Yi, Honed").
also_named(annie_dark_child, "Dark Child").
also_named(master_yi_wuju_bladesman, "Wuju Bladesman").
also_named(lux_lady_of_luminosity, "Lady of Luminosity").
also_named(garen_might_of_demacia, "Might of Demacia").
also_named(rumble_mechanized_menace, "Mechanized Menace").
also_named(lucian_purifier, "Purifier").
also_named(draven_glorious_executioner, "Glorious Executioner").
also_named(reksai_void_burrower, "Void Burrower").
also_named(ornn_fire_below_the_mountain, "Fire Below the Mountain").
also_named(jax_grandmaster_at_arms, "Grandmaster at Arms").
also_named(irelia_blade_dancer, "Blade Dancer").
also_named(azir_emperor_of_the_sands, "Emperor of the Sands").
also_named(ezreal_prodigal_explorer, "Prodigal Explorer").
also_named(renata_glasc_chem_baroness, "Chem-Baroness").
also_named(sivir_battle_mistress, "Battle Mistress").
also_named(fiora_grand_duelist, "Grand Duelist").
also_named(jhin_virtuoso, "Virtuoso").
also_named(rengar_pridestalker, "Pridestalker").
also_named(pyke_bloodharbor_ripper, "Bloodharbor Ripper").
also_named(vi_piltover_enforcer, "Piltover Enforcer").
also_named(lillia_bashful_bloom, "Bashful Bloom").
also_named(master_yi_wuju_master, "Wuju Master").
also_named(vex_gloomist, "Gloomist").
also_named(ivern_green_father, "Green Father").
also_named(diana_scorn_of_the_moon, "Scorn of the Moon").
also_named(leblanc_deceiver, "Deceiver").
also_named(khazix_voidreaver, "Voidreaver").
also_named(poppy_keeper_of_the_hammer, "Keeper of the Hammer").
also_named(akali_rogue_assassin, "Rogue Assassin").
also_named(renekton_butcher_of_the_sands, "Butcher of the Sands").
also_named(zed_master_of_shadows, "Master of Shadows").
also_named(nasus_curator_of_the_sands, "Curator of the Sands").
also_named(shen_eye_of_twilight, "Eye of Twilight").
also_named(jayce_defender_of_tomorrow, "Defender of Tomorrow").
also_named(mel_souls_reflection, "Soul's Reflection").
also_named(ambessa_matriarch_of_war, "Matriarch of War").
also_named(kennen_heart_of_the_tempest, "Heart of the Tempest").
also_named(ekko_boy_who_shattered_time, "Boy Who Shattered Time").
also_named(ziggs_hexplosives_expert, "Hexplosives Expert").
also_named(mordekaiser_iron_revenant, "Iron Revenant").
also_named(orianna_lady_of_clockwork, "Lady of Clockwork").
also_named(ksante_pride_of_nazumah, "Pride of Nazumah").
also_named(riven_the_exile, "The Exile").
also_named(seraphine_starry_eyed_songstress, "Starry-Eyed Songstress").
also_named(evelynn_agonys_embrace, "Agony's Embrace").
also_named(jarvan_iv_exemplar_of_demacia, "Exemplar of Demacia").

% The collector code of each first printing.
collector_code(blazing_scorcher,"OGN-001"). collector_code(brazen_buccaneer,"OGN-002").
collector_code(chemtech_enforcer,"OGN-003"). collector_code(cleave,"OGN-004"). collector_code(disintegrate,"OGN-005").
collector_code(flame_chompers,"OGN-006"). collector_code(fury_rune,"OGN-007"). collector_code(get_excited,"OGN-008").
collector_code(hextech_ray,"OGN-009"). collector_code(legion_rearguard,"OGN-010"). collector_code(magma_wurm,"OGN-011").
collector_code(noxus_hopeful,"OGN-012"). collector_code(pouty_poro,"OGN-013"). collector_code(sky_splitter,"OGN-014").
collector_code(captain_farron,"OGN-015"). collector_code(dangerous_duo,"OGN-016"). collector_code(iron_ballista,"OGN-017").
collector_code(noxus_saboteur,"OGN-018"). collector_code(raging_soul,"OGN-019"). collector_code(scrapyard_champion,"OGN-020").
collector_code(sun_disc,"OGN-021"). collector_code(thermo_beam,"OGN-022"). collector_code(unlicensed_armory,"OGN-023").
collector_code(void_seeker,"OGN-024"). collector_code(blind_fury,"OGN-025"). collector_code(brynhir_thundersong,"OGN-026").
collector_code(darius_trifarian,"OGN-027"). collector_code(draven_showboat,"OGN-028"). collector_code(falling_star,"OGN-029").
collector_code(jinx_demolitionist,"OGN-030"). collector_code(raging_firebrand,"OGN-031").
collector_code(ravenborn_tome,"OGN-032"). collector_code(shakedown,"OGN-033"). collector_code(tryndamere_barbarian,"OGN-034").
collector_code(vayne_hunter,"OGN-035"). collector_code(vi_destructive,"OGN-036"). collector_code(immortal_phoenix,"OGN-037").
collector_code(kadregrin_the_infernal,"OGN-038"). collector_code(kaisa_survivor,"OGN-039").
collector_code(seal_of_rage,"OGN-040"). collector_code(volibear_furious,"OGN-041"). collector_code(calm_rune,"OGN-042").
collector_code(charm,"OGN-043"). collector_code(clockwork_keeper,"OGN-044"). collector_code(defy,"OGN-045").
collector_code(en_garde,"OGN-046"). collector_code(find_your_center,"OGN-047"). collector_code(meditation,"OGN-048").
collector_code(playful_phantom,"OGN-049"). collector_code(rune_prison,"OGN-050"). collector_code(solari_shieldbearer,"OGN-051").
collector_code(stalwart_poro,"OGN-052"). collector_code(stand_united,"OGN-053"). collector_code(sunlit_guardian,"OGN-054").
collector_code(wielder_of_water,"OGN-055"). collector_code(adaptatron,"OGN-056"). collector_code(block,"OGN-057").
collector_code(discipline,"OGN-058"). collector_code(eclipse_herald,"OGN-059"). collector_code(mask_of_foresight,"OGN-060").
collector_code(poro_herder,"OGN-061"). collector_code(reinforce,"OGN-062"). collector_code(spirits_refuge,"OGN-063").
collector_code(wind_wall,"OGN-064"). collector_code(wizened_elder,"OGN-065"). collector_code(ahri_alluring,"OGN-066").
collector_code(blitzcrank_impassive,"OGN-067"). collector_code(caitlyn_patrolling,"OGN-068").
collector_code(last_stand,"OGN-069"). collector_code(mageseeker_warden,"OGN-070"). collector_code(party_favors,"OGN-071").
collector_code(solari_shrine,"OGN-072"). collector_code(sona_harmonious,"OGN-073"). collector_code(taric_protector,"OGN-074").
collector_code(tasty_faefolk,"OGN-075"). collector_code(yasuo_remorseful,"OGN-076"). collector_code(zhonyas_hourglass,"OGN-077").
collector_code(lee_sin_ascetic,"OGN-078"). collector_code(leona_zealot,"OGN-079"). collector_code(mystic_reversal,"OGN-080").
collector_code(seal_of_focus,"OGN-081"). collector_code(whiteflame_protector,"OGN-082").
collector_code(consult_the_past,"OGN-083"). collector_code(eager_apprentice,"OGN-084"). collector_code(falling_comet,"OGN-085").
collector_code(jeweled_colossus,"OGN-086"). collector_code(lecturing_yordle,"OGN-087"). collector_code(mega_mech,"OGN-088").
collector_code(mind_rune,"OGN-089"). collector_code(orb_of_regret,"OGN-090"). collector_code(pit_crew,"OGN-091").
collector_code(riptide_rex,"OGN-092"). collector_code(smoke_screen,"OGN-093"). collector_code(sprite_call,"OGN-094").
collector_code(stupefy,"OGN-095"). collector_code(watchful_sentry,"OGN-096"). collector_code(blastcone_fae,"OGN-097").
collector_code(energy_conduit,"OGN-098"). collector_code(garbage_grabber,"OGN-099"). collector_code(gemcraft_seer,"OGN-100").
collector_code(mushroom_pouch,"OGN-101"). collector_code(portal_rescue,"OGN-102"). collector_code(ravenbloom_student,"OGN-103").
collector_code(retreat,"OGN-104"). collector_code(singularity,"OGN-105"). collector_code(sprite_mother,"OGN-106").
collector_code(ava_achiever,"OGN-107"). collector_code(convergent_mutation,"OGN-108"). collector_code(dr_mundo_expert,"OGN-109").
collector_code(ekko_recurrent,"OGN-110"). collector_code(heimerdinger_inventor,"OGN-111").
collector_code(kaisa_evolutionary,"OGN-112"). collector_code(malzahar_fanatic,"OGN-113"). collector_code(progress_day,"OGN-114").
collector_code(promising_future,"OGN-115"). collector_code(thousand_tailed_watcher,"OGN-116").
collector_code(viktor_innovator,"OGN-117"). collector_code(wraith_of_echoes,"OGN-118").
collector_code(ahri_inquisitive,"OGN-119"). collector_code(seal_of_insight,"OGN-120"). collector_code(teemo_strategist,"OGN-121").
collector_code(time_warp,"OGN-122"). collector_code(unchecked_power,"OGN-123"). collector_code(arena_bar,"OGN-124").
collector_code(bilgewater_bully,"OGN-125"). collector_code(body_rune,"OGN-126"). collector_code(cannon_barrage,"OGN-127").
collector_code(challenge,"OGN-128"). collector_code(confront,"OGN-129"). collector_code(crackshot_corsair,"OGN-130").
collector_code(dune_drake,"OGN-131"). collector_code(first_mate,"OGN-132"). collector_code(flurry_of_blades,"OGN-133").
collector_code(mobilize,"OGN-134"). collector_code(pakaa_cub,"OGN-135"). collector_code(pit_rookie,"OGN-136").
collector_code(stormclaw_ursine,"OGN-137"). collector_code(catalyst_of_aeons,"OGN-138").
collector_code(cithria_of_cloudfield,"OGN-139"). collector_code(herald_of_scales,"OGN-140").
collector_code(kinkou_monk,"OGN-141"). collector_code(mountain_drake,"OGN-142"). collector_code(pirates_haven,"OGN-143").
collector_code(spoils_of_war,"OGN-144"). collector_code(unyielding_spirit,"OGN-145"). collector_code(wallop,"OGN-146").
collector_code(wildclaw_shaman,"OGN-147"). collector_code(anivia_primal,"OGN-148").
collector_code(carnivorous_snapvine,"OGN-149"). collector_code(kraken_hunter,"OGN-150").
collector_code(lee_sin_centered,"OGN-151"). collector_code(mistfall,"OGN-152"). collector_code(overt_operation,"OGN-153").
collector_code(primal_strength,"OGN-154"). collector_code(qiyana_victorious,"OGN-155"). collector_code(sabotage,"OGN-156").
collector_code(udyr_wildman,"OGN-157"). collector_code(volibear_imposing,"OGN-158"). collector_code(warwick_hunter,"OGN-159").
collector_code(dazzling_aurora,"OGN-160"). collector_code(deadbloom_predator,"OGN-161").
collector_code(miss_fortune_captain,"OGN-162"). collector_code(seal_of_strength,"OGN-163").
collector_code(sett_brawler,"OGN-164"). collector_code(cemetery_attendant,"OGN-165"). collector_code(chaos_rune,"OGN-166").
collector_code(ember_monk,"OGN-167"). collector_code(fight_or_flight,"OGN-168"). collector_code(gust,"OGN-169").
collector_code(morbid_return,"OGN-170"). collector_code(mystic_poro,"OGN-171"). collector_code(rebuke,"OGN-172").
collector_code(ride_the_wind,"OGN-173"). collector_code(sai_scout,"OGN-174"). collector_code(shipyard_skulker,"OGN-175").
collector_code(sneaky_deckhand,"OGN-176"). collector_code(stealthy_pursuer,"OGN-177"). collector_code(undercover_agent,"OGN-178").
collector_code(acceptable_losses,"OGN-179"). collector_code(fading_memories,"OGN-180"). collector_code(pack_of_wonders,"OGN-181").
collector_code(scrapheap,"OGN-182"). collector_code(stacked_deck,"OGN-183"). collector_code(the_syren,"OGN-184").
collector_code(traveling_merchant,"OGN-185"). collector_code(treasure_trove,"OGN-186"). collector_code(whirlwind,"OGN-187").
collector_code(zaunite_bouncer,"OGN-188"). collector_code(kayn_unleashed,"OGN-189"). collector_code(kogmaw_caustic,"OGN-190").
collector_code(maddened_marauder,"OGN-191"). collector_code(mindsplitter,"OGN-192").
collector_code(miss_fortune_buccaneer,"OGN-193"). collector_code(nocturne_horrifying,"OGN-194").
collector_code(rhasa_the_sunderer,"OGN-195"). collector_code(soulgorger,"OGN-196"). collector_code(teemo_scout,"OGN-197").
collector_code(the_harrowing,"OGN-198"). collector_code(tideturner,"OGN-199"). collector_code(twisted_fate_gambler,"OGN-200").
collector_code(invert_timelines,"OGN-201"). collector_code(jinx_rebel,"OGN-202"). collector_code(possession,"OGN-203").
collector_code(seal_of_discord,"OGN-204"). collector_code(yasuo_windrider,"OGN-205"). collector_code(back_to_back,"OGN-206").
collector_code(call_to_glory,"OGN-207"). collector_code(cruel_patron,"OGN-208"). collector_code(cull_the_weak,"OGN-209").
collector_code(daring_poro,"OGN-210"). collector_code(faithful_manufactor,"OGN-211").
collector_code(forge_of_the_future,"OGN-212"). collector_code(hidden_blade,"OGN-213"). collector_code(order_rune,"OGN-214").
collector_code(petty_officer,"OGN-215"). collector_code(soaring_scout,"OGN-216"). collector_code(trifarian_gloryseeker,"OGN-217").
collector_code(vanguard_captain,"OGN-218"). collector_code(vanguard_sergeant,"OGN-219"). collector_code(facebreaker,"OGN-220").
collector_code(imperial_decree,"OGN-221"). collector_code(noxian_drummer,"OGN-222"). collector_code(peak_guardian,"OGN-223").
collector_code(salvage,"OGN-224"). collector_code(solari_chief,"OGN-225"). collector_code(spectral_matron,"OGN-226").
collector_code(symbol_of_the_solari,"OGN-227"). collector_code(vanguard_helm,"OGN-228"). collector_code(vengeance,"OGN-229").
collector_code(albus_ferros,"OGN-230"). collector_code(commander_ledros,"OGN-231"). collector_code(fiora_victorious,"OGN-232").
collector_code(grand_strategem,"OGN-233"). collector_code(harnessed_dragon,"OGN-234"). collector_code(karma_channeler,"OGN-235").
collector_code(karthus_eternal,"OGN-236"). collector_code(kings_edict,"OGN-237"). collector_code(leona_determined,"OGN-238").
collector_code(machine_evangel,"OGN-239"). collector_code(sett_kingpin,"OGN-240"). collector_code(shen_kinkou,"OGN-241").
collector_code(baited_hook,"OGN-242"). collector_code(darius_executioner,"OGN-243"). collector_code(divine_judgment,"OGN-244").
collector_code(seal_of_unity,"OGN-245"). collector_code(viktor_leader,"OGN-246").
collector_code(kaisa_daughter_of_the_void,"OGN-247"). collector_code(icathian_rain,"OGN-248").
collector_code(volibear_relentless_storm,"OGN-249"). collector_code(stormbringer,"OGN-250").
collector_code(jinx_loose_cannon,"OGN-251"). collector_code(super_mega_death_rocket,"OGN-252").
collector_code(darius_hand_of_noxus,"OGN-253"). collector_code(noxian_guillotine,"OGN-254").
collector_code(ahri_nine_tailed_fox,"OGN-255"). collector_code(fox_fire,"OGN-256"). collector_code(lee_sin_blind_monk,"OGN-257").
collector_code(dragons_rage,"OGN-258"). collector_code(yasuo_unforgiven,"OGN-259"). collector_code(last_breath,"OGN-260").
collector_code(leona_radiant_dawn,"OGN-261"). collector_code(zenith_blade,"OGN-262"). collector_code(teemo_swift_scout,"OGN-263").
collector_code(guerilla_warfare,"OGN-264"). collector_code(viktor_herald_of_the_arcane,"OGN-265").
collector_code(siphon_power,"OGN-266"). collector_code(miss_fortune_bounty_hunter,"OGN-267").
collector_code(bullet_time,"OGN-268"). collector_code(sett_the_boss,"OGN-269"). collector_code(showstopper,"OGN-270").
collector_code(recruit,"OGN-271"). collector_code(sprite,"OGN-274"). collector_code(altar_to_unity,"OGN-275").
collector_code(aspirants_climb,"OGN-276"). collector_code(back_alley_bar,"OGN-277"). collector_code(bandle_tree,"OGN-278").
collector_code(fortified_position,"OGN-279"). collector_code(grove_of_the_god_willow,"OGN-280").
collector_code(hallowed_tomb,"OGN-281"). collector_code(monastery_of_hirana,"OGN-282").
collector_code(navori_fighting_pit,"OGN-283"). collector_code(obelisk_of_power,"OGN-284"). collector_code(reavers_row,"OGN-285").
collector_code(reckoners_arena,"OGN-286"). collector_code(sigil_of_the_storm,"OGN-287").
collector_code(startipped_peak,"OGN-288"). collector_code(targons_peak,"OGN-289"). collector_code(the_arenas_greatest,"OGN-290").
collector_code(the_candlelit_sanctum,"OGN-291"). collector_code(the_dreaming_tree,"OGN-292").
collector_code(the_grand_plaza,"OGN-293"). collector_code(trifarian_war_camp,"OGN-294"). collector_code(vilemaws_lair,"OGN-295").
collector_code(void_gate,"OGN-296"). collector_code(windswept_hillock,"OGN-297"). collector_code(zaun_warrens,"OGN-298").
collector_code(annie_fiery,"OGS-001"). collector_code(firestorm,"OGS-002"). collector_code(incinerate,"OGS-003").
collector_code(yi_meditative,"OGS-004"). collector_code(zephyr_sage,"OGS-005"). collector_code(lux_illuminated,"OGS-006").
collector_code(garen_rugged,"OGS-007"). collector_code(gentlemens_duel,"OGS-008"). collector_code(yi_honed,"OGS-009").
collector_code(annie_stubborn,"OGS-010"). collector_code(flash,"OGS-011"). collector_code(blast_of_power,"OGS-012").
collector_code(garen_commander,"OGS-013"). collector_code(lux_crownguard,"OGS-014").
collector_code(recruit_the_vanguard,"OGS-015"). collector_code(vanguard_attendant,"OGS-016").
collector_code(annie_dark_child,"OGS-017"). collector_code(tibbers,"OGS-018"). collector_code(master_yi_wuju_bladesman,"OGS-019").
collector_code(highlander,"OGS-020"). collector_code(lux_lady_of_luminosity,"OGS-021"). collector_code(final_spark,"OGS-022").
collector_code(garen_might_of_demacia,"OGS-023"). collector_code(decisive_strike,"OGS-024").
collector_code(against_the_odds,"SFD-001"). collector_code(armed_assailant,"SFD-002"). collector_code(blood_rush,"SFD-003").
collector_code(bushwhack,"SFD-004"). collector_code(detonate,"SFD-005"). collector_code(eager_drakehound,"SFD-006").
collector_code(gem_jammer,"SFD-007"). collector_code(sentinel_adept,"SFD-008"). collector_code(serrated_dirk,"SFD-009").
collector_code(void_drone,"SFD-010"). collector_code(angle_shot,"SFD-011"). collector_code(battering_ram,"SFD-012").
collector_code(blast_corps_cadet,"SFD-013"). collector_code(minotaur_reckoner,"SFD-014").
collector_code(perched_grimwyrm,"SFD-015"). collector_code(recurve_bow,"SFD-016"). collector_code(sudden_storm,"SFD-017").
collector_code(void_hatchling,"SFD-018"). collector_code(assembly_rig,"SFD-019"). collector_code(draven_vanquisher,"SFD-020").
collector_code(ferrous_forerunner,"SFD-021"). collector_code(long_sword,"SFD-022"). collector_code(piercing_light,"SFD-023").
collector_code(rell_magnetic,"SFD-024"). collector_code(rengar_pouncing,"SFD-025"). collector_code(rumble_hotheaded,"SFD-026").
collector_code(dunebreaker,"SFD-027"). collector_code(lucian_gunslinger,"SFD-028"). collector_code(reksai_breacher,"SFD-029").
collector_code(skyfall_of_areion,"SFD-030"). collector_code(deserts_call,"SFD-031"). collector_code(disarming_rake,"SFD-032").
collector_code(dorans_shield,"SFD-033"). collector_code(feral_strength,"SFD-034").
collector_code(guardian_of_the_passage,"SFD-035"). collector_code(lonely_poro,"SFD-036"). collector_code(navori_scout,"SFD-037").
collector_code(ribbon_dancer,"SFD-038"). collector_code(royal_entourage,"SFD-039"). collector_code(thwonk,"SFD-040").
collector_code(apprentice_smith,"SFD-041"). collector_code(brutalizer,"SFD-042"). collector_code(emperors_divide,"SFD-043").
collector_code(legion_quartermaster,"SFD-044"). collector_code(not_so_fast,"SFD-045"). collector_code(poro_snax,"SFD-046").
collector_code(simian_ancestor,"SFD-047"). collector_code(stellacorn_herder,"SFD-048").
collector_code(aphelios_exalted,"SFD-049"). collector_code(azir_ascendant,"SFD-050"). collector_code(guardian_angel,"SFD-051").
collector_code(heart_of_dark_ice,"SFD-052"). collector_code(janna_savior,"SFD-053"). collector_code(jax_unmatched,"SFD-054").
collector_code(needlessly_large_yordle,"SFD-055"). collector_code(steraks_gage,"SFD-056").
collector_code(irelia_fervent,"SFD-057"). collector_code(ornn_blacksmith,"SFD-058"). collector_code(svellsongur,"SFD-059").
collector_code(tianna_crownguard,"SFD-060"). collector_code(aspiring_engineer,"SFD-061"). collector_code(bubble_bot,"SFD-062").
collector_code(chemtech_cask,"SFD-063"). collector_code(cloth_armor,"SFD-064"). collector_code(forecaster,"SFD-065").
collector_code(frigid_touch,"SFD-066"). collector_code(frostcoat_cub,"SFD-067"). collector_code(gearhead,"SFD-068").
collector_code(plundering_poro,"SFD-069"). collector_code(wages_of_pain,"SFD-070"). collector_code(breakneck_mech,"SFD-071").
collector_code(dropboarder,"SFD-072"). collector_code(experimental_hexplate,"SFD-073"). collector_code(pickpocket,"SFD-074").
collector_code(prize_of_progress,"SFD-075"). collector_code(production_surge,"SFD-076"). collector_code(rocket_barrage,"SFD-077").
collector_code(temporal_portal,"SFD-078"). collector_code(bard_mercurial,"SFD-079"). collector_code(bellows_breath,"SFD-080").
collector_code(card_sharp,"SFD-081"). collector_code(ezreal_dashing,"SFD-082"). collector_code(hextech_anomaly,"SFD-083").
collector_code(jayce_man_of_progress,"SFD-084"). collector_code(ornn_forge_god,"SFD-085"). collector_code(world_atlas,"SFD-086").
collector_code(premonition,"SFD-087"). collector_code(renata_glasc_mastermind,"SFD-088").
collector_code(rumble_scrapper,"SFD-089"). collector_code(the_zero_drive,"SFD-090"). collector_code(buhru_captain,"SFD-091").
collector_code(combat_chef,"SFD-092"). collector_code(dauntless_vanguard,"SFD-093"). collector_code(direwing,"SFD-094").
collector_code(dorans_blade,"SFD-095"). collector_code(laurent_bladekeeper,"SFD-096"). collector_code(punch_first,"SFD-097").
collector_code(sea_monkey,"SFD-098"). collector_code(veteran_poro,"SFD-099"). collector_code(yordle_explorer,"SFD-100").
collector_code(fae_dragon,"SFD-101"). collector_code(hexdrinker,"SFD-102"). collector_code(jaull_fish,"SFD-103").
collector_code(petricite_monument,"SFD-104"). collector_code(ruin_runner,"SFD-105"). collector_code(show_of_strength,"SFD-106").
collector_code(strike_down,"SFD-107"). collector_code(warmogs_armor,"SFD-108"). collector_code(akshan_mischievous,"SFD-109").
collector_code(fiora_peerless,"SFD-110"). collector_code(here_to_help,"SFD-111"). collector_code(kato_the_arm,"SFD-112").
collector_code(lucian_merciless,"SFD-113"). collector_code(marching_orders,"SFD-114"). collector_code(trinity_force,"SFD-115").
collector_code(yone_blademaster,"SFD-116"). collector_code(ancient_henge,"SFD-117"). collector_code(boneshiver,"SFD-118").
collector_code(jax_unrelenting,"SFD-119"). collector_code(sivir_ambitious,"SFD-120").
collector_code(black_market_broker,"SFD-121"). collector_code(called_shot,"SFD-122"). collector_code(corrupt_enforcer,"SFD-123").
collector_code(dorans_ring,"SFD-124"). collector_code(fae_porter,"SFD-125"). collector_code(loyal_pup,"SFD-126").
collector_code(master_bingwen,"SFD-127"). collector_code(overzealous_fan,"SFD-128"). collector_code(temptation,"SFD-129").
collector_code(treasure_hunter,"SFD-130"). collector_code(ancient_warmonger,"SFD-131"). collector_code(beast_below,"SFD-132").
collector_code(boots_of_swiftness,"SFD-133"). collector_code(cull,"SFD-134"). collector_code(factory_recall,"SFD-135").
collector_code(hard_bargain,"SFD-136"). collector_code(harpoon_squad,"SFD-137"). collector_code(windsinger,"SFD-138").
collector_code(edge_of_night,"SFD-139"). collector_code(fizz_trickster,"SFD-140"). collector_code(irelia_graceful,"SFD-141").
collector_code(jae_medarda,"SFD-142"). collector_code(sivir_mercenary,"SFD-143"). collector_code(spirit_wheel,"SFD-144").
collector_code(switcheroo,"SFD-145"). collector_code(vex_cheerless,"SFD-146"). collector_code(downwell,"SFD-147").
collector_code(draven_audacious,"SFD-148"). collector_code(ezreal_prodigy,"SFD-149"). collector_code(last_rites,"SFD-150").
collector_code(bonds_of_strength,"SFD-151"). collector_code(eminent_benefactor,"SFD-152").
collector_code(eye_of_the_herald,"SFD-153"). collector_code(guards,"SFD-154"). collector_code(honest_broker,"SFD-155").
collector_code(laurent_duelist,"SFD-156"). collector_code(royal_guard,"SFD-157"). collector_code(sandshifter,"SFD-158").
collector_code(trusty_ramhound,"SFD-159"). collector_code(zaun_punk,"SFD-160"). collector_code(b_f_sword,"SFD-161").
collector_code(blood_money,"SFD-162"). collector_code(deathgrip,"SFD-163"). collector_code(drag_under,"SFD-164").
collector_code(glasc_mixologist,"SFD-165"). collector_code(rally_the_troops,"SFD-166"). collector_code(unsung_hero,"SFD-167").
collector_code(vanguard_armory,"SFD-168"). collector_code(altar_of_memories,"SFD-169").
collector_code(reksai_swarm_queen,"SFD-170"). collector_code(renata_glasc_industrialist,"SFD-171").
collector_code(sacred_shears,"SFD-172"). collector_code(soraka_wanderer,"SFD-173"). collector_code(trove_golem,"SFD-174").
collector_code(undertitan,"SFD-175"). collector_code(xin_zhao_vigilant,"SFD-176"). collector_code(azir_sovereign,"SFD-177").
collector_code(blade_of_the_ruined_king,"SFD-178"). collector_code(corina_veraza,"SFD-179").
collector_code(fiora_worthy,"SFD-180"). collector_code(rumble_mechanized_menace,"SFD-181"). collector_code(danger_zone,"SFD-182").
collector_code(lucian_purifier,"SFD-183"). collector_code(relentless_pursuit,"SFD-184").
collector_code(draven_glorious_executioner,"SFD-185"). collector_code(spinning_axe,"SFD-186").
collector_code(reksai_void_burrower,"SFD-187"). collector_code(void_rush,"SFD-188").
collector_code(ornn_fire_below_the_mountain,"SFD-189"). collector_code(forgefire_cape,"SFD-190").
collector_code(rabadons_deathcrown,"SFD-191"). collector_code(shurelyas_requiem,"SFD-192").
collector_code(jax_grandmaster_at_arms,"SFD-193"). collector_code(counter_strike,"SFD-194").
collector_code(irelia_blade_dancer,"SFD-195"). collector_code(defiant_dance,"SFD-196").
collector_code(azir_emperor_of_the_sands,"SFD-197"). collector_code(arise,"SFD-198").
collector_code(ezreal_prodigal_explorer,"SFD-199"). collector_code(arcane_shift,"SFD-200").
collector_code(renata_glasc_chem_baroness,"SFD-201"). collector_code(hostile_takeover,"SFD-202").
collector_code(sivir_battle_mistress,"SFD-203"). collector_code(on_the_hunt,"SFD-204").
collector_code(fiora_grand_duelist,"SFD-205"). collector_code(riposte,"SFD-206"). collector_code(emperors_dais,"SFD-207").
collector_code(forge_of_the_fluft,"SFD-208"). collector_code(forgotten_monument,"SFD-209").
collector_code(hall_of_legends,"SFD-210"). collector_code(marai_spire,"SFD-211"). collector_code(minefield,"SFD-212").
collector_code(ornns_forge,"SFD-213"). collector_code(power_nexus,"SFD-214"). collector_code(ravenbloom_conservatory,"SFD-215").
collector_code(rockfall_path,"SFD-216"). collector_code(seat_of_power,"SFD-217"). collector_code(sunken_temple,"SFD-218").
collector_code(the_papertree,"SFD-219"). collector_code(treasure_hoard,"SFD-220"). collector_code(veiled_temple,"SFD-221").
collector_code(gold,"SFD-T03"). collector_code(arena_kingpin,"UNL-001"). collector_code(inferna,"UNL-002").
collector_code(mischievous_marai,"UNL-003"). collector_code(prepared_neophyte,"UNL-004").
collector_code(revna_the_lorekeeper,"UNL-005"). collector_code(sharkling,"UNL-006"). collector_code(smite,"UNL-007").
collector_code(towering_pairofant,"UNL-008"). collector_code(upstage_comedy,"UNL-009"). collector_code(vault_breaker,"UNL-010").
collector_code(fresh_beans,"UNL-011"). collector_code(lord_broadmane,"UNL-012"). collector_code(lotus_trap,"UNL-013").
collector_code(monster_harpoon,"UNL-014"). collector_code(right_of_conquest,"UNL-015"). collector_code(scorchclaw,"UNL-016").
collector_code(square_up,"UNL-017"). collector_code(yeti_brawler,"UNL-018"). collector_code(blighted_battleaxe,"UNL-019").
collector_code(dancing_grenade,"UNL-020"). collector_code(grim_apothecary,"UNL-021").
collector_code(jhin_murderous_artist,"UNL-022"). collector_code(katarina_reckless,"UNL-023").
collector_code(rengar_unseen,"UNL-024"). collector_code(undying_legion,"UNL-025"). collector_code(xerath_freed,"UNL-026").
collector_code(inviolus_vox,"UNL-027"). collector_code(pyke_dockside_butcher,"UNL-028").
collector_code(red_brambleback,"UNL-029"). collector_code(vi_hotheaded,"UNL-030"). collector_code(combat_experience,"UNL-031").
collector_code(double_trouble,"UNL-032"). collector_code(frisky_hunter,"UNL-033"). collector_code(herald_of_spring,"UNL-034").
collector_code(monch,"UNL-035"). collector_code(mutated_mouser,"UNL-036"). collector_code(shadow_watcher,"UNL-037").
collector_code(skyward_strike,"UNL-038"). collector_code(soul_sword,"UNL-039"). collector_code(wuju_apprentice,"UNL-040").
collector_code(allay_eager_admirer,"UNL-041"). collector_code(back_off,"UNL-042").
collector_code(enthusiastic_promoter,"UNL-043"). collector_code(flurry_of_feathers,"UNL-044").
collector_code(forgotten_signpost,"UNL-045"). collector_code(friendship,"UNL-046"). collector_code(mosstomper,"UNL-047").
collector_code(trevor_snoozebottom,"UNL-048"). collector_code(honeyfruit,"UNL-049"). collector_code(iascylla,"UNL-050").
collector_code(ivern_nurturer,"UNL-051"). collector_code(nami_headstrong,"UNL-052"). collector_code(scuttle_crab,"UNL-053").
collector_code(tricksy_tentacles,"UNL-054"). collector_code(vex_mocking,"UNL-055"). collector_code(yuumi_magical_cat,"UNL-056").
collector_code(alpha_wildclaw,"UNL-057"). collector_code(lillia_protector_of_dreams,"UNL-058").
collector_code(master_yi_unstoppable,"UNL-059"). collector_code(vilemaw,"UNL-060"). collector_code(downstage_dramatics,"UNL-061").
collector_code(dramatic_visionary,"UNL-062"). collector_code(eclipse,"UNL-063"). collector_code(fate_weaver,"UNL-064").
collector_code(icevale_archer,"UNL-065"). collector_code(moonlight_affliction,"UNL-066"). collector_code(ruined_rex,"UNL-067").
collector_code(spectral_centaur,"UNL-068"). collector_code(sprite_burst,"UNL-069"). collector_code(turn_to_dust,"UNL-070").
collector_code(chakram_dancer,"UNL-071"). collector_code(crescent_strike,"UNL-072"). collector_code(deadly_flourish,"UNL-073").
collector_code(frigid_jewel,"UNL-074"). collector_code(gustwalker,"UNL-075"). collector_code(petal_pixie,"UNL-076").
collector_code(soul_shepherd,"UNL-077"). collector_code(sprite_fountain,"UNL-078"). collector_code(diana_lunari,"UNL-079").
collector_code(hwei_brooding_painter,"UNL-080"). collector_code(keeper_of_masks,"UNL-081").
collector_code(lillia_fae_fawn,"UNL-082"). collector_code(smoke_and_mirrors,"UNL-083"). collector_code(sprite_queen,"UNL-084").
collector_code(sumpworks_map,"UNL-085"). collector_code(zilean_time_mage,"UNL-086"). collector_code(blue_sentinel,"UNL-087").
collector_code(gutter_palace,"UNL-088"). collector_code(jhin_meticulous_killer,"UNL-089").
collector_code(leblanc_everywhere_at_once,"UNL-090"). collector_code(concentrate,"UNL-091").
collector_code(demacian_diplomat,"UNL-092"). collector_code(dragonsoul_sage,"UNL-093"). collector_code(gemhand_hunter,"UNL-094").
collector_code(grim_resolve,"UNL-095"). collector_code(hunters_machete,"UNL-096"). collector_code(kinkou_initiate,"UNL-097").
collector_code(targonian_visionary,"UNL-098"). collector_code(towering_combatant,"UNL-099").
collector_code(voracious_gromp,"UNL-100"). collector_code(call_to_battle,"UNL-101"). collector_code(crowd_favorite,"UNL-102").
collector_code(disposal_order,"UNL-103"). collector_code(gentle_gemdragon,"UNL-104").
collector_code(imposing_challenger,"UNL-105"). collector_code(repulse,"UNL-106"). collector_code(stare_down,"UNL-107").
collector_code(wily_newtfish,"UNL-108"). collector_code(blood_rose,"UNL-109"). collector_code(clash_of_giants,"UNL-110").
collector_code(determined_sentry,"UNL-111"). collector_code(irresistible_faefolk,"UNL-112").
collector_code(master_yi_tempered,"UNL-113"). collector_code(nidalee_cat_form,"UNL-114").
collector_code(nilah_joyful_ascetic,"UNL-115"). collector_code(poppy_paragon,"UNL-116").
collector_code(arachnoid_horror,"UNL-117"). collector_code(elder_dragon,"UNL-118").
collector_code(khazix_evolving_hunter,"UNL-119"). collector_code(rengar_trophy_hunter,"UNL-120").
collector_code(bewitching_spirit,"UNL-121"). collector_code(crescent_guardian,"UNL-122").
collector_code(evershade_stalker,"UNL-123"). collector_code(isolate,"UNL-124"). collector_code(lunar_boon,"UNL-125").
collector_code(megatusk,"UNL-126"). collector_code(mister_root,"UNL-127"). collector_code(star_crossed,"UNL-128").
collector_code(vicious_snapjaws,"UNL-129"). collector_code(walking_roost,"UNL-130"). collector_code(abandon,"UNL-131").
collector_code(angler_beast,"UNL-132"). collector_code(blast_cone,"UNL-133"). collector_code(existential_dread,"UNL-134").
collector_code(insightful_investigator,"UNL-135"). collector_code(scryers_bloom,"UNL-136").
collector_code(sinister_poro,"UNL-137"). collector_code(the_list,"UNL-138"). collector_code(bone_skewer,"UNL-139").
collector_code(conscription,"UNL-140"). collector_code(evelynn_entrancing,"UNL-141").
collector_code(heedless_resurrection,"UNL-142"). collector_code(khazix_mutating_horror,"UNL-143").
collector_code(maduli_the_gatekeeper,"UNL-144"). collector_code(pyke_returned,"UNL-145").
collector_code(syndra_transcendent,"UNL-146"). collector_code(baron_nashor,"UNL-147").
collector_code(cursed_sarcophagus,"UNL-148"). collector_code(diana_no_longer_human,"UNL-149").
collector_code(vex_apathetic,"UNL-150"). collector_code(bandle_soldier,"UNL-151"). collector_code(black_rose_dignitary,"UNL-152").
collector_code(carrion_dredger,"UNL-153"). collector_code(crimson_pigeons,"UNL-154"). collector_code(heroic_charge,"UNL-155").
collector_code(loyal_poro,"UNL-156"). collector_code(scrutinizing_sergeant,"UNL-157").
collector_code(shepherds_heirloom,"UNL-158"). collector_code(soul_harvest,"UNL-159"). collector_code(ultrasoft_poro,"UNL-160").
collector_code(divining_shells,"UNL-161"). collector_code(enthralling_protector,"UNL-162").
collector_code(mageseeker_investigator,"UNL-163"). collector_code(safety_inspector,"UNL-164").
collector_code(shadows_call,"UNL-165"). collector_code(stalking_wolf,"UNL-166"). collector_code(starhound,"UNL-167").
collector_code(undying_loyalty,"UNL-168"). collector_code(ashe_focused,"UNL-169"). collector_code(atakhan,"UNL-170").
collector_code(galio_indefatigable,"UNL-171"). collector_code(leblanc_fragmented,"UNL-172"). collector_code(sacrifice,"UNL-173").
collector_code(shard_of_undoing,"UNL-174"). collector_code(tactical_retreat,"UNL-175"). collector_code(vi_peacekeeper,"UNL-176").
collector_code(ivern_friend_to_all,"UNL-177"). collector_code(poppy_defender_of_the_meek,"UNL-178").
collector_code(rift_herald,"UNL-179"). collector_code(the_ruination,"UNL-180"). collector_code(jhin_virtuoso,"UNL-181").
collector_code(curtain_call,"UNL-182"). collector_code(rengar_pridestalker,"UNL-183").
collector_code(thrill_of_the_hunt,"UNL-184"). collector_code(pyke_bloodharbor_ripper,"UNL-185").
collector_code(death_from_below,"UNL-186"). collector_code(vi_piltover_enforcer,"UNL-187").
collector_code(hextech_gauntlets,"UNL-188"). collector_code(lillia_bashful_bloom,"UNL-189").
collector_code(lilting_lullaby,"UNL-190"). collector_code(master_yi_wuju_master,"UNL-191").
collector_code(alpha_strike,"UNL-192"). collector_code(vex_gloomist,"UNL-193"). collector_code(shadow,"UNL-194").
collector_code(ivern_green_father,"UNL-195"). collector_code(daisy,"UNL-196"). collector_code(diana_scorn_of_the_moon,"UNL-197").
collector_code(moonfall,"UNL-198"). collector_code(leblanc_deceiver,"UNL-199"). collector_code(mirror_image,"UNL-200").
collector_code(khazix_voidreaver,"UNL-201"). collector_code(void_assault,"UNL-202").
collector_code(poppy_keeper_of_the_hammer,"UNL-203"). collector_code(keepers_verdict,"UNL-204").
collector_code(abandoned_hall,"UNL-205"). collector_code(altar_of_blood,"UNL-206"). collector_code(amateur_recital,"UNL-207").
collector_code(black_flame_altar,"UNL-208"). collector_code(dusk_rose_lab,"UNL-209"). collector_code(forbidding_waste,"UNL-210").
collector_code(forgotten_library,"UNL-211"). collector_code(frozen_fortress,"UNL-212").
collector_code(gardens_of_becoming,"UNL-213"). collector_code(rippers_bay,"UNL-214"). collector_code(star_spring,"UNL-215").
collector_code(the_academy,"UNL-216"). collector_code(trapping_grounds,"UNL-217"). collector_code(valley_of_idols,"UNL-218").
collector_code(vaults_of_helia,"UNL-219"). collector_code(baron_pit,"UNL-T01"). collector_code(bird,"UNL-T02").
collector_code(brush,"UNL-T03"). collector_code(reflection,"UNL-T06"). collector_code(baccai_sandspinner,"VEN-001").
collector_code(blade_twirler,"VEN-002"). collector_code(brittle_steel,"VEN-003"). collector_code(dune_surfer,"VEN-004").
collector_code(forsaken_baccai,"VEN-005"). collector_code(oasis_raider,"VEN-006"). collector_code(punching_poro,"VEN-007").
collector_code(ruthless_strike,"VEN-008"). collector_code(baccai_reaper,"VEN-009"). collector_code(consuming_curse,"VEN-010").
collector_code(pendulum_blade,"VEN-011"). collector_code(perfect_execution,"VEN-012"). collector_code(shadow_assassin,"VEN-013").
collector_code(shadow_fiend,"VEN-014"). collector_code(decree_of_rage,"VEN-015"). collector_code(eclipse_dragon,"VEN-016").
collector_code(morgana_vindictive,"VEN-017"). collector_code(rage_amplifier,"VEN-018").
collector_code(renekton_rage_fueled,"VEN-019"). collector_code(twilight_reveler,"VEN-020").
collector_code(akali_deadly_weapon,"VEN-021"). collector_code(endless_riches,"VEN-022").
collector_code(zed_from_the_shadows,"VEN-023"). collector_code(affectionate_poro,"VEN-024").
collector_code(esteemed_hierophant,"VEN-025"). collector_code(field_musicians,"VEN-026"). collector_code(hand_hammer,"VEN-027").
collector_code(mournful_witness,"VEN-028"). collector_code(ol_poro,"VEN-029"). collector_code(serene_ascetic,"VEN-030").
collector_code(twilight_shroud,"VEN-031"). collector_code(frostcoat_mother,"VEN-032"). collector_code(pakaa_protector,"VEN-033").
collector_code(resonating_strike,"VEN-034"). collector_code(sanction,"VEN-035"). collector_code(sandstone_chimera,"VEN-036").
collector_code(tomb_raider_barbara,"VEN-037"). collector_code(akali_silent,"VEN-038"). collector_code(crumbling_sands,"VEN-039").
collector_code(decree_of_focus,"VEN-040"). collector_code(riven_shattered,"VEN-041").
collector_code(shen_scourge_of_shadows,"VEN-042"). collector_code(steel_paws,"VEN-043"). collector_code(astral_heron,"VEN-044").
collector_code(helm_of_suppression,"VEN-045"). collector_code(nasus_ascended,"VEN-046").
collector_code(apprentice_mage,"VEN-047"). collector_code(cloud_drake,"VEN-048"). collector_code(dredge_up,"VEN-049").
collector_code(grumpy_rockbear,"VEN-050"). collector_code(iterative_design,"VEN-051"). collector_code(mesmerize,"VEN-052").
collector_code(otterpus,"VEN-053"). collector_code(questionable_tome,"VEN-054"). collector_code(applied_researchers,"VEN-055").
collector_code(clairvoyance,"VEN-056"). collector_code(covert_informant,"VEN-057"). collector_code(patched_porobot,"VEN-058").
collector_code(shock_blast,"VEN-059"). collector_code(sky_cruiser,"VEN-060"). collector_code(decree_of_insight,"VEN-061").
collector_code(hextech_formula,"VEN-062"). collector_code(nasus_guardian_of_knowledge,"VEN-063").
collector_code(plaza_guardian,"VEN-064"). collector_code(swain_visionary,"VEN-065"). collector_code(temporal_breach,"VEN-066").
collector_code(bottled_constellation,"VEN-067"). collector_code(jayce_brilliant_inventor,"VEN-068").
collector_code(mel_newly_awakened,"VEN-069"). collector_code(brutal_hunter,"VEN-070"). collector_code(fretful_feline,"VEN-071").
collector_code(guttural_roar,"VEN-072"). collector_code(jagged_cutlass,"VEN-073"). collector_code(legion_marauder,"VEN-074").
collector_code(platewyrm_egg,"VEN-075"). collector_code(repair_specialist,"VEN-076"). collector_code(tools_of_empire,"VEN-077").
collector_code(baccai_witherclaw,"VEN-078"). collector_code(dame_the_despoiler,"VEN-079").
collector_code(noxian_demolitionist,"VEN-080"). collector_code(onslaught,"VEN-081"). collector_code(profiteer,"VEN-082").
collector_code(rampage,"VEN-083"). collector_code(ambessa_the_wolf,"VEN-084"). collector_code(decree_of_strength,"VEN-085").
collector_code(gangplank_naval,"VEN-086"). collector_code(hextech_disc,"VEN-087"). collector_code(jayce_hammer_in_hand,"VEN-088").
collector_code(wild_claw,"VEN-089"). collector_code(cataclysmic_duel,"VEN-090"). collector_code(corrupted_dragon,"VEN-091").
collector_code(renekton_brute,"VEN-092"). collector_code(kinkou_lifeblade,"VEN-093"). collector_code(mask_mother,"VEN-094").
collector_code(shadow_order_disciple,"VEN-095"). collector_code(shadowblade_lurker,"VEN-096").
collector_code(spiderling,"VEN-097"). collector_code(stargazer,"VEN-098"). collector_code(tornado_warrior,"VEN-099").
collector_code(up_from_the_deep,"VEN-100"). collector_code(gust_monk,"VEN-101"). collector_code(ravenbloom_prefect,"VEN-102").
collector_code(shadows_of_the_past,"VEN-103"). collector_code(tail_cloaked_matriarch,"VEN-104").
collector_code(twilight_step,"VEN-105"). collector_code(wind_and_ghosts,"VEN-106"). collector_code(decree_of_discord,"VEN-107").
collector_code(forgotten_relic,"VEN-108"). collector_code(illaoi_prophet_of_the_great_kraken,"VEN-109").
collector_code(mel_defiant_soul,"VEN-110"). collector_code(minah_swiftfoot,"VEN-111").
collector_code(zed_without_a_sound,"VEN-112"). collector_code(kennen_storm_of_shuriken,"VEN-113").
collector_code(kharox,"VEN-114"). collector_code(ocean_drake,"VEN-115"). collector_code(dragon_form,"VEN-116").
collector_code(disciple_of_shen,"VEN-117"). collector_code(horns_of_the_dragon,"VEN-118").
collector_code(keeper_of_law,"VEN-119"). collector_code(masa_crashing_thunder,"VEN-120").
collector_code(reluctant_leader,"VEN-121"). collector_code(solari_sunhawk,"VEN-122"). collector_code(soulspinner,"VEN-123").
collector_code(escaped_grayback,"VEN-124"). collector_code(hungry_wolf,"VEN-125"). collector_code(ki_barrier,"VEN-126").
collector_code(lacerate,"VEN-127"). collector_code(noxian_emissary,"VEN-128"). collector_code(sacred_protector,"VEN-129").
collector_code(aurok_general,"VEN-130"). collector_code(decree_of_unity,"VEN-131"). collector_code(fallen_feline,"VEN-132").
collector_code(glowstone,"VEN-133"). collector_code(kayle_justified,"VEN-134").
collector_code(kennen_keeper_of_balance,"VEN-135"). collector_code(ambessa_respected_and_feared,"VEN-136").
collector_code(shady_spectacles,"VEN-137"). collector_code(shen_leader_of_the_kinkou_order,"VEN-138").
collector_code(akali_rogue_assassin,"VEN-139"). collector_code(shuriken_flip,"VEN-140").
collector_code(renekton_butcher_of_the_sands,"VEN-141"). collector_code(dominus,"VEN-142").
collector_code(zed_master_of_shadows,"VEN-143"). collector_code(death_mark,"VEN-144").
collector_code(nasus_curator_of_the_sands,"VEN-145"). collector_code(siphoning_strike,"VEN-146").
collector_code(shen_eye_of_twilight,"VEN-147"). collector_code(shadow_dash,"VEN-148").
collector_code(jayce_defender_of_tomorrow,"VEN-149"). collector_code(acceleration_gate,"VEN-150").
collector_code(mel_souls_reflection,"VEN-151"). collector_code(rebuttal,"VEN-152").
collector_code(ambessa_matriarch_of_war,"VEN-153"). collector_code(public_execution,"VEN-154").
collector_code(kennen_heart_of_the_tempest,"VEN-155"). collector_code(lightning_rush,"VEN-156").
collector_code(dragon_roost,"VEN-157"). collector_code(heisho_shell_of_the_world,"VEN-158").
collector_code(kinkou_temple,"VEN-159"). collector_code(mystic_vortex,"VEN-160"). collector_code(piltovan_forge,"VEN-161").
collector_code(protective_sands,"VEN-162"). collector_code(risen_altar,"VEN-163"). collector_code(sandswept_tomb,"VEN-164").
collector_code(shadow_temple,"VEN-165"). collector_code(threshold_of_the_gray,"VEN-166").
collector_code(amateur_demolitionist,"RAD-001"). collector_code(banner_of_conquest,"RAD-002").
collector_code(bilgewater_tracker,"RAD-003"). collector_code(brawl,"RAD-004"). collector_code(lingering_animus,"RAD-005").
collector_code(scorched_earth,"RAD-006"). collector_code(rally_for_war,"RAD-007"). collector_code(war_scout,"RAD-008").
collector_code(antagonistic_apparatus,"RAD-009"). collector_code(forbidden_technique,"RAD-010").
collector_code(incorrigible_construct,"RAD-011"). collector_code(runeblade_anvil,"RAD-012").
collector_code(lost_to_the_sands,"RAD-013"). collector_code(shimmering_swimmer,"RAD-014"). collector_code(akali_brash,"RAD-015").
collector_code(coalesced_energy,"RAD-016"). collector_code(detonation_amplifier,"RAD-017").
collector_code(drakehound_packmaster,"RAD-018"). collector_code(firebrand_raider,"RAD-019").
collector_code(mordekaiser_twice_slain,"RAD-020"). collector_code(ekko_revolutionary,"RAD-021").
collector_code(whirling_twirligig,"RAD-022"). collector_code(ziggs_short_fused,"RAD-023").
collector_code(blossoming_dreamroot,"RAD-024"). collector_code(consult_the_heavens,"RAD-025").
collector_code(entrenched_boar,"RAD-026"). collector_code(iridescent_avian,"RAD-027"). collector_code(ki_burst,"RAD-028").
collector_code(life_from_stone,"RAD-029"). collector_code(sanctum_conservator,"RAD-030").
collector_code(stoic_ferryman,"RAD-031"). collector_code(battle_preparations,"RAD-032"). collector_code(command_attack,"RAD-033").
collector_code(hunker_down,"RAD-034"). collector_code(invigorating_bloom,"RAD-035"). collector_code(storm_raptor,"RAD-036").
collector_code(watchful_curator,"RAD-037"). collector_code(ahri_confident,"RAD-038"). collector_code(ephemeral_ward,"RAD-039").
collector_code(heartening_soul,"RAD-040"). collector_code(hush,"RAD-041"). collector_code(orianna_exquisite,"RAD-042").
collector_code(riven_broken_blade,"RAD-043"). collector_code(hunting_blind,"RAD-044"). collector_code(ksante_dauntless,"RAD-045").
collector_code(resplendent_rostrum,"RAD-046"). collector_code(fanfare,"RAD-047"). collector_code(high_note,"RAD-048").
collector_code(industrious_mechsmith,"RAD-049"). collector_code(mysterious_chronomancer,"RAD-050").
collector_code(parallel_convergence,"RAD-051"). collector_code(resource_extractor,"RAD-052").
collector_code(strigian_oracle,"RAD-053"). collector_code(trinket_peddler,"RAD-054"). collector_code(clanging_sentry,"RAD-055").
collector_code(improvised_projectile,"RAD-056"). collector_code(piltovan_guidebot,"RAD-057").
collector_code(riptide_mage,"RAD-058"). collector_code(supernova,"RAD-059"). collector_code(the_empyrean,"RAD-060").
collector_code(ekko_ingenious,"RAD-061"). collector_code(gravity_field,"RAD-062"). collector_code(kaisa_rebel,"RAD-063").
collector_code(scrutinizing_scope,"RAD-064"). collector_code(seraphine_inspiring,"RAD-065").
collector_code(spirit_of_the_forge,"RAD-066"). collector_code(clocktower_guardian,"RAD-067").
collector_code(orianna_mechanical_marvel,"RAD-068"). collector_code(zero_point_inflection,"RAD-069").
collector_code(hold_em,"RAD-070"). collector_code(nazuman_ntofo,"RAD-071"). collector_code(overloaded_traveler,"RAD-072").
collector_code(pillaged_armory,"RAD-073"). collector_code(raving_witness,"RAD-074"). collector_code(skystrike_squadron,"RAD-075").
collector_code(sneaky_zeebles,"RAD-076"). collector_code(wrath_of_the_freljord,"RAD-077").
collector_code(armored_tusker,"RAD-078"). collector_code(avalanche,"RAD-079"). collector_code(bloodscent_swarm,"RAD-080").
collector_code(elnuk_herd,"RAD-081"). collector_code(primordial_roar,"RAD-082"). collector_code(stalwart_goatherd,"RAD-083").
collector_code(cataclysm,"RAD-084"). collector_code(graves_blasting_through,"RAD-085").
collector_code(ksante_courageous,"RAD-086"). collector_code(portable_portal,"RAD-087").
collector_code(staunch_survivor,"RAD-088"). collector_code(titanic_shrine,"RAD-089"). collector_code(evelynn_consuming,"RAD-090").
collector_code(jarvan_iv_martial_paragon,"RAD-091"). collector_code(seraphic_wyvern,"RAD-092").
collector_code(disposal_expert,"RAD-093"). collector_code(explosimian,"RAD-094"). collector_code(momentary_companion,"RAD-095").
collector_code(satchel_charge,"RAD-096"). collector_code(siren_of_the_shallows,"RAD-097"). collector_code(sirens_song,"RAD-098").
collector_code(suave_negotiator,"RAD-099"). collector_code(the_waters_wage,"RAD-100").
collector_code(an_offer_you_cant_refuse,"RAD-101"). collector_code(demon_shade,"RAD-102").
collector_code(gutter_guardian,"RAD-103"). collector_code(pitiless_stalker,"RAD-104").
collector_code(reckless_innovator,"RAD-105"). collector_code(the_good_stuff,"RAD-106").
collector_code(bedeviling_stranger,"RAD-107"). collector_code(bushwhack_trap,"RAD-108").
collector_code(evelynn_in_control,"RAD-109"). collector_code(lulu_whimsical,"RAD-110").
collector_code(mechanical_bandit,"RAD-111"). collector_code(ziggs_explosive,"RAD-112"). collector_code(angler_wyrm,"RAD-113").
collector_code(riven_deserter,"RAD-114"). collector_code(transpositionist,"RAD-115"). collector_code(concert_poster,"RAD-116").
collector_code(for_demacia,"RAD-117"). collector_code(herald_of_the_emperor,"RAD-118"). collector_code(hunting_dog,"RAD-119").
collector_code(meticulous_restorationist,"RAD-120"). collector_code(one_two_punch,"RAD-121").
collector_code(party_crasher,"RAD-122"). collector_code(protectors_shield,"RAD-123"). collector_code(burn_away,"RAD-124").
collector_code(dune_devourer,"RAD-125"). collector_code(mournful_spirit,"RAD-126"). collector_code(rousing_display,"RAD-127").
collector_code(steadfast_outrider,"RAD-128"). collector_code(trifarian_captain,"RAD-129").
collector_code(battlefield_armorer,"RAD-130"). collector_code(demacian_illuminators,"RAD-131").
collector_code(heimerdinger_academy_instructor,"RAD-132"). collector_code(jarvan_iv_royal_heir,"RAD-133").
collector_code(raucous_anthem,"RAD-134"). collector_code(remember_the_fallen,"RAD-135").
collector_code(dockside_lock_up,"RAD-136"). collector_code(mordekaiser_dominating,"RAD-137").
collector_code(seraphine_not_alone,"RAD-138"). collector_code(ekko_boy_who_shattered_time,"RAD-139").
collector_code(chronobreak,"RAD-140"). collector_code(ziggs_hexplosives_expert,"RAD-141").
collector_code(hexplosive_minefield,"RAD-142"). collector_code(mordekaiser_iron_revenant,"RAD-143").
collector_code(realm_of_death,"RAD-144"). collector_code(orianna_lady_of_clockwork,"RAD-145"). collector_code(the_ball,"RAD-146").
collector_code(ksante_pride_of_nazumah,"RAD-147"). collector_code(ntofo_strikes,"RAD-148").
collector_code(riven_the_exile,"RAD-149"). collector_code(blade_of_the_exile,"RAD-150").
collector_code(seraphine_starry_eyed_songstress,"RAD-151"). collector_code(encore,"RAD-152").
collector_code(evelynn_agonys_embrace,"RAD-153"). collector_code(last_caress,"RAD-154").
collector_code(jarvan_iv_exemplar_of_demacia,"RAD-155"). collector_code(demacian_standard,"RAD-156").
collector_code(bandle_scouts_academy,"RAD-157"). collector_code(black_market,"RAD-158").
collector_code(black_rose_sanctum,"RAD-159"). collector_code(cosmic_vista,"RAD-160"). collector_code(durand_memorial,"RAD-161").
collector_code(firelights_hideout,"RAD-162"). collector_code(hunters_circle,"RAD-163").
collector_code(packed_amphitheater,"RAD-164"). collector_code(rakelstake,"RAD-165"). collector_code(ruined_monastery,"RAD-166").
collector_code(neeko_blending_in,"RAD-167").

% The tags, as they are printed.
tag_named(ahri, "Ahri").
tag_named(akali, "Akali").
tag_named(akshan, "Akshan").
tag_named(ambessa, "Ambessa").
tag_named(anivia, "Anivia").
tag_named(annie, "Annie").
tag_named(aphelios, "Aphelios").
tag_named(ashe, "Ashe").
tag_named(azir, "Azir").
tag_named(bandle_city, "Bandle City").
tag_named(bard, "Bard").
tag_named(bilgewater, "Bilgewater").
tag_named(bird, "Bird").
tag_named(blitzcrank, "Blitzcrank").
tag_named(bomb, "Bomb").
tag_named(caitlyn, "Caitlyn").
tag_named(cat, "Cat").
tag_named(darius, "Darius").
tag_named(demacia, "Demacia").
tag_named(demon, "Demon").
tag_named(diana, "Diana").
tag_named(dog, "Dog").
tag_named(dr_mundo, "Dr. Mundo").
tag_named(dragon, "Dragon").
tag_named(draven, "Draven").
tag_named(ekko, "Ekko").
tag_named(elite, "Elite").
tag_named(equipment, "Equipment").
tag_named(evelynn, "Evelynn").
tag_named(ezreal, "Ezreal").
tag_named(fae, "Fae").
tag_named(fiora, "Fiora").
tag_named(fizz, "Fizz").
tag_named(freljord, "Freljord").
tag_named(galio, "Galio").
tag_named(gangplank, "Gangplank").
tag_named(garen, "Garen").
tag_named(graves, "Graves").
tag_named(heimerdinger, "Heimerdinger").
tag_named(hwei, "Hwei").
tag_named(icathia, "Icathia").
tag_named(illaoi, "Illaoi").
tag_named(ionia, "Ionia").
tag_named(irelia, "Irelia").
tag_named(ivern, "Ivern").
tag_named(ixtal, "Ixtal").
tag_named(janna, "Janna").
tag_named(jarvan_iv, "Jarvan IV").
tag_named(jax, "Jax").
tag_named(jayce, "Jayce").
tag_named(jhin, "Jhin").
tag_named(jinx, "Jinx").
tag_named(kaisa, "Kai'Sa").
tag_named(karthus, "Karthus").
tag_named(katarina, "Katarina").
tag_named(kathkan, "Kathkan").
tag_named(kayle, "Kayle").
tag_named(kayn, "Kayn").
tag_named(kennen, "Kennen").
tag_named(khazix, "Kha'Zix").
tag_named(kogmaw, "Kog'Maw").
tag_named(ksante, "K'Sante").
tag_named(leblanc, "LeBlanc").
tag_named(lee_sin, "Lee Sin").
tag_named(leona, "Leona").
tag_named(lillia, "Lillia").
tag_named(lucian, "Lucian").
tag_named(lulu, "Lulu").
tag_named(lux, "Lux").
tag_named(malzahar, "Malzahar").
tag_named(master_yi, "Master Yi").
tag_named(mech, "Mech").
tag_named(mel, "Mel").
tag_named(miss_fortune, "Miss Fortune").
tag_named(mordekaiser, "Mordekaiser").
tag_named(morgana, "Morgana").
tag_named(mount_targon, "Mount Targon").
tag_named(nami, "Nami").
tag_named(nasus, "Nasus").
tag_named(neeko, "Neeko").
tag_named(nidalee, "Nidalee").
tag_named(nilah, "Nilah").
tag_named(nocturne, "Nocturne").
tag_named(noxus, "Noxus").
tag_named(orianna, "Orianna").
tag_named(ornn, "Ornn").
tag_named(piltover, "Piltover").
tag_named(pirate, "Pirate").
tag_named(poppy, "Poppy").
tag_named(poro, "Poro").
tag_named(pyke, "Pyke").
tag_named(qiyana, "Qiyana").
tag_named(recruit, "Recruit").
tag_named(reksai, "Rek'Sai").
tag_named(rell, "Rell").
tag_named(renata_glasc, "Renata Glasc").
tag_named(renekton, "Renekton").
tag_named(rengar, "Rengar").
tag_named(riven, "Riven").
tag_named(rumble, "Rumble").
tag_named(sentinel, "Sentinel").
tag_named(seraphine, "Seraphine").
tag_named(sett, "Sett").
tag_named(shadow_isles, "Shadow Isles").
tag_named(shen, "Shen").
tag_named(shurima, "Shurima").
tag_named(sivir, "Sivir").
tag_named(sona, "Sona").
tag_named(soraka, "Soraka").
tag_named(spider, "Spider").
tag_named(spirit, "Spirit").
tag_named(swain, "Swain").
tag_named(syndra, "Syndra").
tag_named(taric, "Taric").
tag_named(teemo, "Teemo").
tag_named(the_void, "The Void").
tag_named(trifarian, "Trifarian").
tag_named(tryndamere, "Tryndamere").
tag_named(twisted_fate, "Twisted Fate").
tag_named(udyr, "Udyr").
tag_named(vayne, "Vayne").
tag_named(vex, "Vex").
tag_named(vi, "Vi").
tag_named(viktor, "Viktor").
tag_named(volibear, "Volibear").
tag_named(warwick, "Warwick").
tag_named(xerath, "Xerath").
tag_named(xin_zhao, "Xin Zhao").
tag_named(yasuo, "Yasuo").
tag_named(yone, "Yone").
tag_named(yordle, "Yordle").
tag_named(yuumi, "Yuumi").
tag_named(zaun, "Zaun").
tag_named(zed, "Zed").
tag_named(ziggs, "Ziggs").
tag_named(zilean, "Zilean").

% What is known of the cards that are not modelled, for a card that shadows one of them.
frame(gemhand_hunter, (type(unit); cost(2, 0); printed_might(2); domain(body); tag(yordle); tag(mount_targon))).
left_out_for(gemhand_hunter, "its published text ends in a stray word, \"ambush\", and nothing says whether it has that keyword").
