/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-PSQNON5Y.js";import"./chunk-FWOFPGW3.js";import"./chunk-Y6XUQBWG.js";import"./chunk-3ZZ2QAFO.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
