/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-4MNKLBB6.js";import"./chunk-Y6XUQBWG.js";import"./chunk-3ZZ2QAFO.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
