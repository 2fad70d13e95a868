/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-JWXDWKHK.js";import"./chunk-TXPKRPVN.js";import"./chunk-LNURI7QF.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
